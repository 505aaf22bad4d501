//! `AnimatedOpacity(duration: Duration(milliseconds: 250), curve: Curves.easeIn)`.

use super::calls::*;
use crate::curve::Curve;
use crate::curve::engines::flutter::{ENGINE, three_point};
use crate::curve::families::bezier::BEZIER;
use crate::curve::presets::PRESETS;
use crate::error::Error;
use crate::import::Subject;
use crate::import::tree::{Link, Node, same};
use crate::motion::Loop;
use kankyu_ease::Direction;

pub(super) fn read(code: &Code, found: &mut Found) {
    // A controller has the duration and the loop, and its animation has the curve.
    let controllers = code.calls("AnimationController");
    let controller = match controllers[..] {
        [(_, call)] => Settings(call.items()),
        _ => Settings(&[]),
    };
    let repeat = code
        .calls("repeat")
        .first()
        .map(|(_, call)| *call)
        .filter(|_| {
            controllers.len() == 1 || code.has("onPlay:") && code.calls("animate").len() == 1
        });
    for place in &code.places {
        let links = place.value.links();
        let Some(first) = links.first() else { continue };
        let is_setting = place.key == "curve" || place.key.ends_with("Curve");
        let is_curve = match first.name {
            "Curves" => links.len() > 1,
            "Easing" => is_setting && links.len() > 1 && token(links[1].name).is_some(),
            "Cubic" => first.items().len() == 4 && (is_setting || place.call.is_none()),
            "Interval" => is_setting,
            name => {
                first.arguments.is_some()
                    && is_among(
                        name,
                        "ElasticInCurve ElasticOutCurve ElasticInOutCurve FlippedCurve ThreePointCubic",
                    )
            }
        };
        let own = Settings(first.items());
        if is_curve && !place.is_in("Interval FlippedCurve") {
            found.claim(place.value.span(), Evidence::Certain, &|| {
                let group = if is_setting && place.group.has("duration") {
                    place.group
                } else {
                    controller
                };
                Ok(timed(eased(place.value, code)?, group, repeat, code))
            });
        } else if first.name.starts_with("Animated")
            && own.has("duration")
            && !place.value.text.contains("urve:")
        {
            found.claim(
                first.span.start..first.span.start + 1,
                Evidence::Certain,
                &|| Ok(timed(ENGINE.by_default("curve", "linear"), own, None, code)),
            );
        }
    }
}

/// One of Material's tokens, which Flutter has in its class `Easing`.
fn token(name: &str) -> Option<Curve> {
    let is_named = |own: &str| {
        own.strip_prefix("material-")
            .is_some_and(|own| same(own, name))
    };
    Some(PRESETS.iter().find(|preset| is_named(preset.name))?.curve())
}

fn eased(value: &Node, code: &Code) -> Outcome {
    let links = value.links();
    let first = links.first().ok_or_else(|| variable("curve", value.text))?;
    let arguments = Settings(first.items());
    let inner = |index| match arguments.at(index, "curve") {
        Some(inner) => eased(inner, code),
        None => Ok(ENGINE.by_default("curve", "linear")),
    };
    let name = links.get(1).map_or("", |link| link.name);
    let mut reading = match first.name {
        "Curves" => ENGINE.reading("curve", name)?,
        "Easing" => ENGINE
            .plain(token(name).ok_or_else(|| unknown(ENGINE.title, name))?)
            .with("curve", &name),
        "Cubic" => ENGINE.plain(arguments.bezier()?).with("curve", &value.text),
        "ThreePointCubic" => ENGINE.plain(three_point(points(first)?)?),
        "FlippedCurve" => flipped(inner(0)?, value)?,
        "Interval" => {
            let (begin, end) = (
                arguments.number_at(0, "begin")?,
                arguments.number_at(1, "end")?,
            );
            match (begin.unwrap_or(0.0), end.unwrap_or(1.0)) {
                (0.0, 1.0) => inner(2)?,
                (begin, end) => {
                    inner(2)?.noting(Note::LeftOut, "Interval", &format!("{begin}, {end}"))
                }
            }
        }
        name => match name
            .strip_suffix("Curve")
            .filter(|name| name.starts_with("Elastic"))
        {
            Some(name) => ENGINE
                .reading("curve", name)?
                .tuned_in_order(first.items(), code)?,
            None => return Err(variable("curve", value.text)),
        },
    };
    if links.iter().filter(|link| link.name == "flipped").count() % 2 == 1 {
        reading = flipped(reading, value)?;
    }
    Ok(reading)
}

/// The five `Offset`s of a `ThreePointCubic`.
fn points(call: &Link) -> Result<[(f64, f64); 5], Error> {
    let mut points = [(0.0, 0.0); 5];
    for (index, name) in ["a1", "b1", "midpoint", "a2", "b2"].into_iter().enumerate() {
        let offset = call
            .items()
            .get(index)
            .ok_or_else(|| missing(ENGINE.title, name))?;
        match offset.link("Offset").map(Link::items) {
            Some([x, y]) => points[index] = (x.number(name)?, y.number(name)?),
            _ => return Err(variable(name, offset.text)),
        }
    }
    Ok(points)
}

/// 1 − f(1 − t).
fn flipped(mut reading: Reading, value: &Node) -> Outcome {
    let curve = reading.curve().cloned().unwrap_or_default();
    let shape = &curve.0.shape;
    let mirrored = match (shape.formula.name, &shape.arguments[..], curve.direction()) {
        ("cubic_bezier", &[x1, y1, x2, y2], _) => {
            let handles = [x2, y2, x1, y1].map(|number| crate::number::rounded(1.0 - number, 9));
            Curve::new(&BEZIER, Direction::In, handles.into()).ok()
        }
        (.., Some(Direction::In)) => curve.with_direction(Direction::Out),
        (.., Some(Direction::Out)) => curve.with_direction(Direction::In),
        (.., Some(_)) | ("linear", ..) => Some(curve.clone()),
        _ => None,
    };
    reading.subject = Subject::Curve(mirrored.ok_or_else(|| not_read(value.text))?);
    Ok(reading.with("flipped", &true))
}

fn timed<'a>(
    reading: Reading,
    settings: Settings<'a>,
    repeat: Option<&Link>,
    code: &Code<'a>,
) -> Reading {
    let get = |key: &str| code.resolved(settings.get(key));
    let mut reading = reading
        .lasting("duration", get("duration"), Unit::Milliseconds)
        .delayed("delay", get("delay"), Unit::Milliseconds);
    if let Some(repeat) = repeat.map(|call| Settings(call.items())) {
        let yoyo = repeat
            .get("reverse")
            .is_some_and(|reverse| reverse.text == "true");
        reading.looping =
            (!repeat.has("count")).then_some(if yoyo { Loop::Yoyo } else { Loop::Repeat });
        reading = reading.without_any("count period", repeat);
    }
    reading
}
