//! Godot's `Curve`: in resources and scenes, and as scripts build it.

use super::TITLE;
use super::resource::{Resource, Section};
use crate::curve::keys::MAX_KEYS;
use crate::error::{Error, missing, not_read, variable};
use crate::import::formats::drafts::Drafts;
use crate::import::formats::listing::Listing;
use crate::import::formats::track::{self, Values};
use crate::import::tree::{self, Link, Node, same};
use crate::import::{Found, Reading, Settings, Source};
use crate::keyframe::Key;

/// Stands for a tangent that points at the neighbour, until that is known.
const LINEAR: f64 = f64::NAN;

/// Lists a section, if it is a curve.
pub(super) fn list<'a>(resource: &Resource<'a>, section: &Section<'a>, listing: &mut Listing) {
    let has_points = |data: &&str| {
        data.strip_prefix('[')
            .is_some_and(|it| it.trim_start().starts_with("Vector2"))
    };
    if let Some(data) = section.get("_data").filter(has_points) {
        listing.add(
            &[resource.name(section)],
            stored(data, section.get("_limits")),
        );
    }
}

fn array(text: &str) -> Result<Node<'_>, Error> {
    let end = text.find(']').ok_or_else(|| missing(TITLE, "]"))?;
    tree::parse(&text[1.min(end)..end])
}

/// Each point is its position, two tangents and two modes. The tangents are already worked out.
fn stored(data: &str, limits: Option<&str>) -> Result<Reading, Error> {
    let mut keys = Vec::new();
    for point in array(data)?.items().chunks(5).take(MAX_KEYS + 1) {
        let [position, left, right, _, _] = point else {
            return Err(missing(TITLE, "right_mode"));
        };
        let [x, y] = vector(position)?;
        keys.push(Key::new(x, y, tangent(left)?, tangent(right)?));
    }
    let limits = limits
        .filter(|it| it.starts_with('['))
        .map(array)
        .transpose()?;
    let limit = |index: usize| limits.as_ref()?.items().get(index)?.literal();
    reading(keys, [limit(2), limit(3)])
}

fn tangent(node: &Node) -> Result<f64, Error> {
    node.number("tangent")
}

fn vector(node: &Node) -> Result<[f64; 2], Error> {
    match node.links().last().map(|link| (link.name, link.items())) {
        Some(("Vector2" | "new", [x, y])) => Ok([x.number("x")?, y.number("y")?]),
        Some(("ZERO" | "Zero", [])) => Ok([0.0; 2]),
        Some(("ONE" | "One", [])) => Ok([1.0; 2]),
        _ => Err(variable("position", node.text)),
    }
}

/// Outside its points, a curve keeps their values to the ends of its `domain`.
fn reading(mut keys: Vec<Key>, domain: [Option<f64>; 2]) -> Result<Reading, Error> {
    for index in 1..keys.len() {
        let (a, b) = (keys[index - 1], keys[index]);
        let chord = (b.value - a.value) / (b.time - a.time);
        if a.out_slope.is_nan() {
            keys[index - 1].out_slope = chord;
        }
        if b.in_slope.is_nan() {
            keys[index].in_slope = chord;
        }
    }
    let (start, end) = (domain[0].unwrap_or(0.0), domain[1].unwrap_or(1.0));
    if let Some(first) = keys
        .first_mut()
        .filter(|it| it.time > start || it.in_slope.is_nan())
    {
        first.in_slope = 0.0;
        let padding = (first.time > start).then_some(Key::new(start, first.value, 0.0, 0.0));
        keys.splice(..0, padding);
    }
    if let Some(last) = keys
        .last_mut()
        .filter(|it| it.time < end || it.out_slope.is_nan())
    {
        last.out_slope = 0.0;
        let padding = (last.time < end).then_some(Key::new(end, last.value, 0.0, 0.0));
        keys.extend(padding);
    }
    track::reading(TITLE, &keys, Values::TravelUnlessMultiplier).map(track::in_seconds_unless_unit)
}

/// `add_point` in GDScript, and `AddPoint` in C#.
pub(crate) fn read(source: &Source, found: &mut Found) {
    // Paths and lines have a method of the same name.
    let is_curve = source.links().any(|link| link.name == "Curve");
    let has_rival = source.mentions(&["Curve2D", "Curve3D", "Line2D"]);
    let (mut drafts, mut domain, mut edit) = (Drafts::default(), [None; 2], None);
    for node in &source.nodes {
        if let Some((name, value)) = node.pair() {
            match ["min_domain", "max_domain"]
                .iter()
                .position(|it| same(it, name))
            {
                Some(side) => domain[side] = value.literal(),
                None if value.link("Curve").is_some() => drafts.start(name),
                None => {}
            }
        }
        let [.., owner, call] = node.links() else {
            continue;
        };
        let has_tangent = call.items().get(1).is_some_and(|it| it.literal().is_some());
        let is_named = || owner.name.to_ascii_lowercase().contains("curve");
        if call.is("add_point")
            && (has_tangent && call.items().len() > 2 || !has_rival && (is_curve || is_named()))
        {
            drafts.add(owner.name, node.span(), point(call));
        } else if ["set_point_", "SetPoint", "remove_point", "RemovePoint"]
            .iter()
            .any(|it| call.name.starts_with(it))
        {
            edit = Some(call.name);
        }
    }
    let limit = |name: &str, default| {
        let given = [name, &format!("set_{name}")];
        match source.sole(&given) {
            None if source.mentions(&given) => Ok(f64::NAN),
            value => value.map_or(Ok(default), |value| value.number(name)),
        }
    };
    drafts.claim(found, &|mut keys| {
        edit.map_or(Ok(()), |edit| Err(not_read(edit)))?;
        // `add_point` clamps a value to the range. Of several ranges, each is taken to fit.
        let (least, most) = (limit("min_value", 0.0)?, limit("max_value", 1.0)?);
        keys.iter_mut()
            .for_each(|key| key.value = key.value.max(least).min(most));
        reading(keys, domain)
    });
}

fn point(call: &Link) -> Result<Key, Error> {
    let arguments = Settings(call.items());
    let [x, y] = vector(
        arguments
            .at(0, "position")
            .ok_or_else(|| missing(TITLE, "position"))?,
    )?;
    let side = |index, tangent, mode| match arguments.at(index + 2, mode) {
        Some(value) => match value.word().unwrap_or(value.text) {
            "TANGENT_LINEAR" | "Linear" | "1" => Ok(LINEAR),
            "TANGENT_FREE" | "Free" | "0" => {
                Ok(arguments.number_at(index, tangent)?.unwrap_or(0.0))
            }
            _ => Err(variable(mode, value.text)),
        },
        None => Ok(arguments.number_at(index, tangent)?.unwrap_or(0.0)),
    };
    let left = side(1, "left_tangent", "left_mode")?;
    Ok(Key::new(
        x,
        y,
        left,
        side(2, "right_tangent", "right_mode")?,
    ))
}
