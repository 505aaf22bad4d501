//! The last resort: a classic name, or curve text, in code that no dialect knows as its own.

use crate::curve::text::names::lookup;
use crate::curve::{Curve, presets};
use crate::error::{Error, not_read, variable};
use crate::import::tree::{Link, Node, is_like_any};
use crate::import::{Evidence, Found, MAX_CLAIMS, Note, Reading, Settings, Source, Unit};

/// Nobody eases for this many seconds, so such a duration of an unknown library is in milliseconds.
const LEAST_MILLISECONDS: f64 = 20.0;

/// Keys beside an easing that change its shape in some library.
const TUNINGS: [&str; 5] = [
    "easeParams",
    "amplitude",
    "period",
    "overshoot",
    "elasticity",
];

/// The keys whose value is an easing, and those whose value only labels one.
const PLACES: &str = "ease easing curve timingFunction";
const LABELS: &str = "name id label title";

pub(crate) fn read(source: &Source, found: &mut Found) {
    // Beside a known library, a name is taken only from an easing's own key.
    let is_last_resort = !found.is_recognised();
    let (mut tries, numbers) = (
        0..MAX_CLAIMS,
        is_last_resort.then(|| bare_numbers(source)).flatten(),
    );
    let noted = |reading: Reading| match &numbers {
        Some((call, numbers)) if reading.seconds.is_none() => {
            reading.noting(Note::LeftOut, call, numbers)
        }
        _ => reading,
    };
    for (owner, group) in source.groups() {
        for (index, item) in group.0.iter().enumerate() {
            let key = item.pair().map_or("", |(key, _)| key);
            let is_place = is_like_any(key, PLACES);
            if !is_place && (!is_last_resort || is_like_any(key, LABELS)) {
                continue;
            }
            for value in item.value().terms() {
                let is_name = match is_last_resort {
                    true => value.word().is_some() && is_place || is_directed(value),
                    false => value.links().len() == 1 && is_directed(value),
                };
                if !is_name {
                    continue;
                } else if tries.next().is_none() {
                    return source.cut_short();
                }
                let outcome = match curve(value, is_place) {
                    _ if is_place && is_defined(value, source) => Err(variable(key, value.text)),
                    Some(Ok(curve))
                        if curve.direction().is_some()
                            && is_tuned(&curve, owner, &group.0[index..]) =>
                    {
                        Err(not_read(group.0[index + 1].text))
                    }
                    Some(curve) => curve
                        .and_then(|curve| reading(curve, value, owner, group))
                        .map(noted),
                    None if is_place && value.string().is_none() => {
                        Err(variable(key, item.value().text))
                    }
                    None => continue,
                };
                found.add(value.span(), Evidence::Weak, outcome);
            }
        }
    }
}

/// Whether the text itself gives this name some numbers or a string, so that it is no classic name.
fn is_defined(name: &Node, source: &Source) -> bool {
    let mut pairs = source.pairs();
    pairs.any(|(key, value)| key == name.text && value.text.starts_with(['[', '"', '\'']))
}

/// Whether the arguments after a name may tune its curve, as in `setEase(OutBack, 3)`.
fn is_tuned(curve: &Curve, call: &Node, from_name: &[Node]) -> bool {
    let is_setter = |link: &Link| {
        link.span.contains(&from_name[0].at) && link.name.to_ascii_lowercase().contains("eas")
    };
    curve.parameters().count() > 0 && from_name.len() > 1 && call.links().iter().any(is_setter)
}

/// A quick test for a name with a direction, as looking one up is slow.
fn is_directed(value: &Node) -> bool {
    let has_direction = |name: &str| {
        let has = |part: &str| {
            name.as_bytes()
                .windows(part.len())
                .any(|it| it.eq_ignore_ascii_case(part.as_bytes()))
        };
        (5..60).contains(&name.len())
            && (name.eq_ignore_ascii_case("smoothstep") || has("out") || has("eas") && has("in"))
    };
    value.string().is_some_and(has_direction)
        || value.links().iter().any(|link| has_direction(link.name))
}

fn curve(value: &Node, is_place: bool) -> Option<Result<Curve, Error>> {
    if let Some(text) = value.string() {
        // Elsewhere, `"EaseOut"` may be the direction of any curve.
        let is_whole = |curve: &Curve| curve.direction().is_some() || curve.to_string() == text;
        return Some(text.parse())
            .filter(|outcome| is_place || outcome.as_ref().is_ok_and(is_whole));
    }
    let links = value.links();
    if let [.., call] = links
        && call.is("SmoothStep")
        && call.items().len() == 3
    {
        // A shader's `smoothstep` takes two edges, where Unity's takes two ends. The shape is one.
        return lookup(call.name).map(Ok);
    }
    // `easeOut` is CSS's only where it stands alone. As a member, it can be any curve's, and
    // `EASE_OUT` is a project's own constant.
    if let [only] = links
        && only.arguments.is_none()
        && is_place
        && let Some(curve) = lookup(only.name).filter(|curve| {
            presets::of(curve).is_some() && only.name.contains(char::is_lowercase)
                || *curve == Curve::default()
        })
    {
        return Some(Ok(curve));
    }
    let links = &links[links.len().saturating_sub(4)..];
    // A name may be split, as `Back.easeOut` is.
    for length in [2, 1] {
        for (at, window) in links.windows(length).enumerate() {
            let name: String = window.iter().map(|link| link.name).collect();
            if let Some(curve) = lookup(&name).filter(|curve| curve.direction().is_some()) {
                return Some(untuned(curve, &links[at + length - 1..], value));
            }
        }
    }
    None
}

/// Refuses arguments that may tune the curve. Progress alone, or Penner's four, do not.
fn untuned(curve: Curve, links: &[Link], value: &Node) -> Result<Curve, Error> {
    let is_plain = match links[0].items() {
        [only] => only.literal().is_none_or(|t| (0.0..=1.0).contains(&t)) && only.pair().is_none(),
        arguments => {
            arguments.is_empty() || arguments.len() == 4 || curve.parameters().count() == 0
        }
    };
    if is_plain && links[1..].iter().all(|link| link.items().is_empty()) {
        Ok(curve)
    } else {
        Err(not_read(value.text))
    }
}

fn reading(curve: Curve, value: &Node, owner: &Node, group: Settings) -> Result<Reading, Error> {
    if let Some(tuning) = TUNINGS
        .iter()
        .find(|key| group.has(key) || owner.given(key).is_some())
    {
        return Err(not_read(tuning));
    }
    let dialect = match curve.direction() {
        Some(_) => "easings.net",
        None if presets::of(&curve).is_some() => super::css::CSS,
        None => curve.title(),
    };
    let name = value.string().unwrap_or(value.text);
    // An unknown library may have its own curve under this name.
    let reading = Reading::new(dialect, curve.clone()).with("easing", &name);
    let reading = timed(reading.noting(Note::Assumed, "formula", &curve), group);
    Ok(
        match owner.given("duration").or(owner.given("setDuration")) {
            Some(duration) if reading.seconds.is_none() => lasting(reading, duration).0,
            _ => reading,
        },
    )
}

/// A call that makes a tween, and its bare numbers, as any of them may be its duration.
fn bare_numbers<'a>(source: &Source<'a>) -> Option<(&'a str, String)> {
    let makers = ["to", "from", "tween", "Create", "Hash"];
    let mut calls = source.links().filter(|link| makers.contains(&link.name));
    calls.find_map(|call| {
        let numbers = call.items().iter().filter(|item| item.literal().is_some());
        let numbers: Vec<&str> = numbers.take(8).map(|number| number.text).collect();
        (!numbers.is_empty()).then(|| (call.name, numbers.join(", ")))
    })
}

/// Takes the duration and delay beside an easing whose library is not known.
pub(super) fn timed(reading: Reading, group: Settings) -> Reading {
    match group.get("duration") {
        Some(duration) => {
            let (reading, unit) = lasting(reading, duration);
            reading.delayed("delay", group.get("delay"), unit)
        }
        None => reading,
    }
}

fn lasting(reading: Reading, duration: &Node) -> (Reading, Unit) {
    let (unit, word) = match duration.literal() {
        Some(LEAST_MILLISECONDS..) => (Unit::Milliseconds, "ms"),
        _ => (Unit::Seconds, "s"),
    };
    let reading = reading.lasting("duration", Some(duration), unit);
    match duration.literal() {
        Some(count) => (
            reading.noting(Note::Assumed, "duration", &format!("{count} {word}")),
            unit,
        ),
        None => (reading, unit),
    }
}
