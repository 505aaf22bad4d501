//! Unity's `AnimationCurve` as it is serialised: in the YAML of assets, clips, prefabs and scenes,
//! and in the JSON that the editor copies.

use std::collections::BTreeMap;

use super::data::{self, needed};
use super::listing::Listing;
use super::track::{self, Values};
use super::unity_code::TITLE;
use super::value::Value;
use crate::error::{Error, not_read};
use crate::import::Reading;
use crate::keyframe::Key;
use crate::motion::Loop;

const CLIPBOARD: &str = "AnimationCurveWrapperJSON:";

/// A clip has its curves twice. These are the editor's copies.
const COPIES: [&str; 2] = ["m_EditorCurves", "m_EulerEditorCurves"];

/// Curves that Unity keeps while a switch beside them says that they are not used: the switch, its
/// values, and those curves.
const UNUSED: [(&str, &[&str], &[&str]); 9] = [
    ("minMaxState", &["0", "3"], &["maxCurve", "minCurve"]),
    ("minMaxState", &["1"], &["minCurve"]),
    (
        "separateAxes",
        &["0"],
        &["x", "y", "z", "strengthY", "strengthZ", "remapY", "remapZ"],
    ),
    ("separateAxis", &["0"], &["x", "y", "z"]),
    ("separateAxis", &["1"], &["magnitude"]),
    ("size3D", &["0"], &["startSizeY", "startSizeZ"]),
    ("rotation3D", &["0"], &["startRotationX", "startRotationY"]),
    ("remapEnabled", &["0"], &["remap", "remapY", "remapZ"]),
    ("rolloffMode", &["0", "1"], &["rolloffCustomCurve"]),
];

/// Says whether `text` is Unity's.
pub(super) fn list(text: &str, listing: &mut Listing) -> Result<bool, Error> {
    let start = text.trim_start();
    if start.starts_with("%YAML") || start.starts_with("--- !u!") {
        list_objects(text, listing);
        return Ok(true);
    }
    let copied = start
        .trim_start_matches("UnityEditor.")
        .strip_prefix(CLIPBOARD);
    let is_slope = |line: &str| line.trim_start().starts_with("inSlope: ");
    let is_yaml = text.contains("inSlope: ") && text.lines().any(is_slope);
    match copied {
        // It may have a bare `Infinity`, which only a parser of YAML takes.
        Some(json) => list_data(&data::from_yaml(json)?, listing),
        None if is_yaml && !text.contains("\"inSlope\"") => {
            list_data(&data::from_yaml(&realigned(text))?, listing);
        }
        None => return Ok(false),
    }
    Ok(true)
}

/// The lines that start a file's objects are not all valid YAML, and most objects have no curve.
fn list_objects(text: &str, listing: &mut Listing) {
    let objects = text.split("--- !u!").filter_map(|it| it.split_once('\n'));
    let owners = BTreeMap::from_iter(objects.clone().filter_map(|(heading, body)| {
        let id = heading.strip_prefix("1 &")?.trim();
        let name = body.split_once("  m_Name: ")?.1.lines().next()?;
        Some((id, data::from_yaml(name).ok()?.to_string()))
    }));
    for (_, body) in objects.filter(|it| it.1.contains("inSlope")) {
        if listing.is_full() {
            break;
        }
        // The copies in a clip come last, and need not be parsed.
        let body = body.split("\n  m_EditorCurves:").next().unwrap_or(body);
        // Unity puts the quote that ends a string of several lines further left than YAML allows.
        let body = Vec::from_iter(body.split("\n'\n").map(str::trim_end)).join("'\n");
        match data::from_yaml(&body) {
            Ok(object) => {
                let owner = |(_, it): (_, &Value)| owners.get(it["m_GameObject"]["fileID"].text());
                let mut names = Vec::from_iter(object.members().find_map(owner).map(|it| &**it));
                walk(&object, &mut names, Place::Asset, listing);
            }
            Err(error) => listing.add(&[body.split(':').next().unwrap_or_default()], Err(error)),
        }
    }
}

pub(super) fn list_data(root: &Value, listing: &mut Listing) {
    walk(root, &mut Vec::new(), Place::Piece, listing);
}

/// A selection seldom takes in the indentation of its first line.
fn realigned(text: &str) -> String {
    let (first, rest) = text.trim_start().split_once('\n').unwrap_or_default();
    let second = rest.trim_start_matches(' ');
    let is_parent =
        first.starts_with('-') || first.trim_end().ends_with(':') && !second.starts_with('-');
    let indent = (rest.len() - second.len()).saturating_sub(if is_parent { 2 } else { 0 });
    format!("{}{first}\n{rest}", " ".repeat(indent))
}

#[derive(Clone, Copy, PartialEq)]
enum Place {
    /// Something copied on purpose, so that even a flat curve counts.
    Piece,
    Asset,
    /// Times are shares of a particle's life, or of its system's.
    Particles,
    /// Times are seconds, and values are a property's own.
    Clip(Option<Cycle>),
}

/// How a clip loops, and between which times.
#[derive(Clone, Copy, PartialEq)]
struct Cycle {
    looping: Loop,
    start: f64,
    stop: f64,
}

impl Cycle {
    fn of(clip: &Value) -> Option<Self> {
        let settings = &clip["m_AnimationClipSettings"];
        let is_legacy = [&clip["m_Legacy"], &clip["m_AnimationType"]]
            .map(Value::text)
            .contains(&"1");
        let looping = match (clip["m_WrapMode"].text(), settings["m_LoopTime"].text()) {
            ("2", _) if is_legacy => Loop::Repeat,
            ("4", _) if is_legacy => Loop::Yoyo,
            (_, "1") if !is_legacy => Loop::Repeat,
            _ => return None,
        };
        Some(Self {
            looping,
            start: settings["m_StartTime"].number().unwrap_or(0.0),
            stop: settings["m_StopTime"].number().unwrap_or(0.0),
        })
    }
}

/// A curve keeps the values of its ends from `start` and until `stop`.
fn pad(keys: &mut Vec<Key>, start: f64, stop: f64) {
    let is_apart = |early: f64, late: f64| late - early > 1e-5;
    if let Some(first) = keys.first_mut().filter(|it| is_apart(start, it.time)) {
        first.in_slope = 0.0;
        let rest = Key::new(start, first.value, 0.0, 0.0);
        keys.insert(0, rest);
    }
    if let Some(last) = keys.last_mut().filter(|it| is_apart(it.time, stop)) {
        last.out_slope = 0.0;
        let rest = Key::new(stop, last.value, 0.0, 0.0);
        keys.push(rest);
    }
}

fn walk<'a>(value: &'a Value<'a>, names: &mut Vec<&'a str>, place: Place, listing: &mut Listing) {
    let keyframes = value.get("m_Curve").unwrap_or(value);
    if listing.is_full() {
        return;
    } else if !keyframes[0]["inSlope"].is_null() {
        return add(
            keyframes.items(),
            &value["m_PostInfinity"],
            names,
            place,
            listing,
        );
    }
    let depth = names.len();
    names.extend(["m_Name", "name", "path", "attribute"].map(|key| value[key].text()));
    for item in value.items().iter().filter(|item| !item.is_scalar()) {
        walk(item, names, place, listing);
    }
    for (key, inner) in value.members().filter(|it| !it.1.is_scalar()) {
        let is_off = |(switch, values, curves): &(&str, &[&str], &[&str])| {
            curves.contains(&key) && values.contains(&value[*switch].text())
        };
        let is_disabled = key.ends_with("Module") && inner["enabled"].text() == "0";
        if is_disabled || COPIES.contains(&key) || UNUSED.iter().any(is_off) {
            continue;
        }
        let track = key
            .strip_prefix("m_")
            .and_then(|key| key.strip_suffix("Curves"));
        names.push(match (key, track) {
            ("curve" | "MonoBehaviour" | "AnimationClip" | "m_Presets", _) | (_, Some("Float")) => {
                ""
            }
            _ => track.unwrap_or(key),
        });
        let place = match key {
            "minCurve" | "maxCurve" => Place::Particles,
            _ => track.map_or(place, |_| Place::Clip(Cycle::of(value))),
        };
        walk(inner, names, place, listing);
        names.pop();
    }
    names.truncate(depth);
}

fn add(keyframes: &[Value], wrap: &Value, names: &[&str], place: Place, listing: &mut Listing) {
    let axes: &[&str] = match &keyframes[0]["value"] {
        Value::Object(_) => &["x", "y", "z", "w"],
        _ => &[""],
    };
    for &axis in axes
        .iter()
        .filter(|axis| !of(&keyframes[0]["value"], axis).is_null())
    {
        let keys: Result<Vec<Key>, Error> = keyframes.iter().map(|it| key(it, axis)).collect();
        let is_flat = keys.as_ref().is_ok_and(|keys| track::is_flat(keys));
        if !is_flat || place == Place::Piece {
            let outcome = keys.and_then(|keys| reading(keys, wrap, place));
            listing.add(&[names, &[axis]].concat(), outcome);
        }
    }
}

fn reading(mut keys: Vec<Key>, wrap: &Value, place: Place) -> Result<Reading, Error> {
    // These are not the numbers of the public `WrapMode`.
    let mut looping = match wrap.number() {
        Some(0.0) => Some(Loop::Yoyo),
        Some(1.0) => Some(Loop::Repeat),
        _ => None,
    };
    if let Place::Clip(Some(cycle)) = place {
        let count = keys.len();
        pad(&mut keys, cycle.start, cycle.stop);
        if looping.is_some() && keys.len() > count {
            // It is a loop within a loop.
            return Err(not_read("m_PostInfinity"));
        }
        looping = Some(cycle.looping);
    } else if place == Place::Particles && looping.is_none() {
        pad(&mut keys, 0.0, 1.0);
    }
    let reading = match place {
        Place::Clip(_) => track::starting(track::reading(TITLE, &keys, Values::Travel)?, 1.0),
        Place::Particles => track::reading(TITLE, &keys, Values::TravelUnlessMultiplier)?,
        _ => track::in_seconds_unless_unit(track::reading(
            TITLE,
            &keys,
            Values::TravelUnlessMultiplier,
        )?),
    };
    Ok(Reading { looping, ..reading })
}

/// A field of a vector's key has a number for each axis.
fn of<'a>(field: &'a Value<'a>, axis: &str) -> &'a Value<'a> {
    if field.is_object() {
        &field[axis]
    } else {
        field
    }
}

fn key(keyframe: &Value, axis: &str) -> Result<Key, Error> {
    let field = |name| needed(of(&keyframe[name], axis), TITLE, name);
    let mode = keyframe["weightedMode"].number().unwrap_or(0.0) as u8;
    let weight = |side: u8, name| {
        if mode & side == 0 {
            Ok(Key::UNWEIGHTED)
        } else {
            field(name)
        }
    };
    let key = Key::new(
        field("time")?,
        field("value")?,
        field("inSlope")?,
        field("outSlope")?,
    );
    Ok(key.weighted(weight(1, "inWeight")?, weight(2, "outWeight")?))
}
