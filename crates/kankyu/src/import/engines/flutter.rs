//! `AnimatedOpacity(duration: Duration(milliseconds: 250), curve: Curves.easeIn)`.

use super::calls::*;
use crate::curve::Curve;
use crate::curve::engines::flutter::{ENGINE, three_point};
use crate::curve::presets::PRESETS;
use crate::error::Error;
use crate::import::Subject;
use crate::import::tree::{Link, Node, same};
use crate::number::rounded;

type Call<'a> = (&'a Node<'a>, &'a Link<'a>);

pub(super) fn read<'a>(code: &Code<'a>, found: &mut Found) {
    // A controller has the duration and the loop, and its animation has the curve.
    let (controllers, repeats) = (
        code.source.calls("AnimationController"),
        code.source.calls("repeat"),
    );
    let is_played = code.source.has("onPlay") && code.source.calls("animate").len() == 1;
    // Several classes may each have one of the same name.
    let named = |name: &str, at: usize| {
        let mut own = controllers
            .iter()
            .filter(|it| controllers.len() == 1 || code.key_of(it.0) == name);
        own.clone().rfind(|it| it.0.at <= at).or_else(|| own.next())
    };
    let repeated = Vec::from_iter(repeats.iter().filter_map(|&(path, call)| {
        // A cascade, `..repeat()`, is on the controller that was made last.
        let is_cascade = path.text.starts_with('.') || path.link("AnimationController").is_some();
        let cascaded = controllers
            .iter()
            .rfind(|it| is_cascade && it.0.at <= path.at);
        Some((
            cascaded.or_else(|| named(path.variable(), path.at))?.0.at,
            call,
        ))
    }));
    let controlled = |&(path, call): &Call<'a>| {
        let repeat = repeated.iter().find(|it| it.0 == path.at);
        (Settings(call.items()), repeat.map(|it| it.1))
    };
    if !code.source.has("Curve curve") {
        for controller in controllers
            .iter()
            .filter(|it| Settings(it.1.items()).has("duration"))
        {
            let (settings, repeat) = controlled(controller);
            let reading = timed(ENGINE.by_default("curve", "linear"), settings, repeat);
            found.add(controller.1.span.clone(), Evidence::Certain, Ok(reading));
        }
    }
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
        let is_given = is_setting
            && place.call.is_some_and(|call| {
                call.name.starts_with("Curve") || call.name.starts_with("Animated")
            });
        if (is_curve || is_given) && !place.is_in("Interval FlippedCurve") {
            let evidence = if is_curve {
                Evidence::Certain
            } else {
                Evidence::Likely
            };
            found.claim(place.value.span(), evidence, &|| {
                let parent = place.group.get("parent");
                let name = parent.and_then(|it| it.terms().first()?.word());
                let controller = named(name.unwrap_or("?"), place.value.at);
                let reading = eased(place.value, code)?;
                let reading = match controller.map(controlled) {
                    _ if is_setting && place.group.has("duration") => timed(
                        reading,
                        place.group,
                        repeats.first().filter(|_| is_played).map(|it| it.1),
                    ),
                    Some((settings, repeat)) => timed(reading, settings, repeat),
                    None => reading.lasting("duration", parent, Unit::Seconds),
                };
                Ok(within_interval(reading, place.value))
            });
        } else if first.name.starts_with("Animated")
            && own.has("duration")
            && !own
                .0
                .iter()
                .filter_map(Node::pair)
                .any(|(key, _)| key.ends_with("urve"))
        {
            found.claim(
                first.span.start..first.span.start + 1,
                Evidence::Certain,
                &|| Ok(timed(ENGINE.by_default("curve", "linear"), own, None)),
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
        Some(inner) if inner.link("Interval").is_some() => Err(not_read(inner.text)),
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
        "Interval" => inner(2)?,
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

fn flipped(mut reading: Reading, value: &Node) -> Outcome {
    let flipped = reading
        .curve()
        .and_then(Curve::flipped)
        .filter(|_| value.link("Interval").is_none());
    reading.subject = Subject::Curve(flipped.ok_or_else(|| not_read(value.text))?);
    Ok(reading.with("flipped", &true))
}

/// An `Interval` plays its curve in a part of the duration.
fn within_interval(mut reading: Reading, curve: &Node) -> Reading {
    let Some(interval) = curve.link("Interval") else {
        return reading;
    };
    let ends = [0, 1].map(|index| interval.items().get(index));
    let text = ends.map(|end| end.map_or("", |end| end.text)).join(", ");
    match (ends.map(|end| end?.literal()), reading.seconds.take()) {
        ([Some(0.0), Some(1.0)], seconds) => Reading { seconds, ..reading },
        _ if reading.looping.is_some() => reading.refused(not_read(&format!("Interval({text})"))),
        ([Some(begin), Some(end)], Some(seconds)) => {
            let wait = reading.delay.unwrap_or(0.0) + begin * seconds;
            reading.delay = Some(rounded(wait, 9)).filter(|wait| *wait != 0.0);
            reading.seconds = Some(rounded((end - begin) * seconds, 9));
            reading.with("Interval", &text)
        }
        ([Some(_), Some(_)], None) => reading.noting(Note::LeftOut, "Interval", &text),
        _ => reading.noting(Note::Variable, "Interval", &text),
    }
}

fn timed(reading: Reading, settings: Settings, repeat: Option<&Link>) -> Reading {
    let arguments = Settings(repeat.map_or(&[], Link::items));
    let duration = arguments.get("period").or(settings.get("duration"));
    let reading = reading
        .lasting("duration", duration, Unit::Milliseconds)
        .delayed("delay", settings.get("delay"), Unit::Milliseconds);
    let reading = match (repeat, arguments.get("count")) {
        (Some(_), None) => reading.endless("repeat"),
        (_, count) => reading.repeated("count", count, Count::Rounds),
    };
    reading
        .alternating_if("reverse", arguments.get("reverse"), Loop::Yoyo)
        .refusing("min", arguments.get("min"))
        .refusing(
            "max",
            arguments
                .get("max")
                .filter(|max| max.literal() != Some(1.0)),
        )
}
