//! Four numbers that stand alone, or in a place where a Bézier is known to go.

use super::css::{CSS, easing};
use super::named::timed;
use crate::curve::Curve;
use crate::curve::text::css::bezier_from;
use crate::error::Error;
use crate::import::tree::{Node, is_like_any, same};
use crate::import::{Count, Evidence, Found, Reading, Settings, Source, Unit};
use crate::number::fold;
use crate::text::split_list;

const BEZIER: &str = "Bézier";

/// The functions and types that take x1, y1, x2 and y2.
const CALLS: &str =
    "cubicBezier bezier BezierEasing CubicBezierEasing UnitBezier Cubic CubicBezierCurve";

/// No text of more bytes is just four numbers.
const LONGEST_ALONE: usize = 2000;

pub(super) fn read(source: &Source, found: &mut Found) {
    if let Some(curve) = alone(source.root.text) {
        let evidence = if curve.is_ok() {
            Evidence::Likely
        } else {
            Evidence::Weak
        };
        found.add(
            source.root.span(),
            evidence,
            curve.map(|curve| Reading::new(BEZIER, curve)),
        );
        return;
    }
    let places = Vec::from_iter(source.names().filter(|name| holds_easing(name)));
    for (owner, group) in source.groups() {
        let is_whole = std::ptr::eq(owner, source.root) && group.0.len() == 1;
        if group.0.len() == 4 && ["x1", "y1", "x2", "y2"].iter().all(|key| group.has(key)) {
            found.claim(owner.span(), Evidence::Weak, &|| {
                Ok(Reading::new(BEZIER, group.bezier()?))
            });
        }
        for item in group.0 {
            let key = item.pair().map(|(key, _)| key);
            if key.is_some_and(|key| same(key, "keySplines") || same(key, "KeySpline")) {
                claim_splines(item, group, found);
            }
            let is_place = key.is_some_and(|key| places.binary_search(&key).is_ok());
            claim(item, is_place || is_whole && key.is_none(), group, found);
            // A table of easings under their names.
            for entry in item
                .value()
                .items()
                .iter()
                .filter(|entry| is_place && entry.pair().is_some())
            {
                claim(entry, true, Settings(&[]), found);
            }
        }
    }
}

/// SMIL and XAML have the numbers in a string, and SMIL one set of them for each span.
fn claim_splines(item: &Node, group: Settings, found: &mut Found) {
    let quoted = |node| {
        Node::terms(node)
            .first()
            .filter(|term| term.string().is_some())
    };
    let text = quoted(item.value())
        .and_then(Node::string)
        .unwrap_or_default();
    let splines: Vec<&str> = text.split_terminator(';').collect();
    for spline in &splines {
        found.claim(item.span(), Evidence::Likely, &|| {
            let numbers: Vec<&str> = spline
                .split([' ', ','])
                .filter(|it| !it.is_empty())
                .collect();
            // The timing of several spans is no one's own.
            let given = |key| {
                group
                    .get(key)
                    .and_then(quoted)
                    .filter(|_| splines.len() == 1)
            };
            Ok(Reading::new(BEZIER, bezier_from(&numbers)?)
                .lasting("dur", given("dur"), Unit::Seconds)
                .repeated("repeatCount", given("repeatCount"), Count::Rounds))
        });
    }
}

fn holds_easing(key: &str) -> bool {
    let key = key.to_ascii_lowercase();
    let has = |parts: &[&str]| parts.iter().any(|part| key.contains(part));
    has(&["ease", "easing", "bezier", "curve", "timing"]) && !has(&["lease", "crease"])
}

/// Claims the Bézier, or any function of CSS, that is the value of `item`.
fn claim(item: &Node, is_place: bool, group: Settings, found: &mut Found) {
    for value in item.value().terms() {
        let text = value.string().unwrap_or(value.text);
        let call = value
            .links()
            .last()
            .filter(|link| link.items().len() > 1 || link.name == "cubic-bezier");
        let is_css = ["cubic-bezier(", "steps(", "linear("]
            .iter()
            .any(|name| text.starts_with(name))
            && (is_place || text.starts_with('c') || item.text.starts_with(['-', '$']));
        let numbers = match call {
            Some(call) if is_like_any(call.name, CALLS) && call.items().len() <= 4 => call.items(),
            Some(call)
                if is_place
                    && ["Vector4", "float4", "vec4"]
                        .iter()
                        .any(|name| call.is(name)) =>
            {
                call.items()
            }
            _ if is_place && value.items().len() == 4 && value.items()[0].literal().is_some() => {
                value.items()
            }
            _ => &[],
        };
        if is_css || !numbers.is_empty() {
            found.claim(value.span(), Evidence::Weak, &|| {
                let mut reading = match is_css {
                    true => Reading::new(CSS, easing(text)?),
                    false => Reading::new(BEZIER, Settings(numbers).bezier()?),
                };
                let key = item.pair().map(|(key, _)| key);
                let label = group.get("name").and_then(Node::word);
                reading.name = label.or(key).map(String::from);
                Ok(timed(reading, group))
            });
        }
    }
}

/// The text, if it is nothing but a few numbers, or a link to cubic-bezier.com.
fn alone(text: &str) -> Option<Result<Curve, Error>> {
    if text.len() > LONGEST_ALONE {
        return None;
    }
    let text = fold(
        text.split_once("cubic-bezier.com/#")
            .map_or(text, |(_, numbers)| numbers),
    );
    let bare = text.trim_matches([' ', ';', ',', '(', ')', '[', ']', '{', '}', '"', '\'']);
    if bare.contains(['(', ')', '[', ']', '{', '}', ':', '=', '/']) {
        return None;
    }
    let mut list = split_list(bare, 4);
    for word in &mut list {
        *word = word
            .trim_end_matches("f32")
            .trim_end_matches("f64")
            .trim_end_matches('_');
    }
    let is_number = |word: &&&str| crate::number::number(word, "").is_ok();
    // One bad number among four is refused by name.
    match (list.len(), list.iter().filter(is_number).count()) {
        (4, 3 | 4) | (3, 3) | (2, 2) => Some(bezier_from(&list)),
        _ => None,
    }
}
