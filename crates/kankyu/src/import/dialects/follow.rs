//! Lines that move something towards a target in each frame.

use crate::error::{Error, missing, not_read, variable};
use crate::import::tree::{Link, Node, arithmetic, is_like_any};
use crate::import::{Evidence, Found, Note, Reading, Settings, Source, Subject};
use crate::motion::follow::{Follower, Kind};

const LERPS: &str = "lerp lerpf slerp lerp_angle LerpUnclamped linear_interpolate mix";

/// A lerp in each frame moves differently at each frame rate, and the text does not tell which.
const FRAMES_PER_SECOND: f64 = 60.0;
const UNITY_FIXED_STEPS_PER_SECOND: f64 = 50.0;

pub(super) fn read(source: &Source, found: &mut Found) {
    for item in source.groups().flat_map(|(_, group)| group.0) {
        if let Some(at) = item.terms().windows(4).position(closes_a_gap) {
            let weight = &item.terms()[at + 4..];
            found.claim(item.span(), Evidence::Likely, &|| lerp(weight, source));
        }
        let Some(call) = item.value().links().last() else {
            continue;
        };
        let (arguments, span) = (Settings(call.items()), item.span());
        match call.items() {
            [_, _, _, ..] if call.name.starts_with("SmoothDamp") => {
                found.claim(span, Evidence::Certain, &|| smooth_damp(arguments));
            }
            [_, _, rate, _] if call.name == "damp" => {
                found.claim(span, Evidence::Likely, &|| decay(call.name, rate))
            }
            [_, rate, _] if call.name == "smooth_nudge" => {
                found.claim(span, Evidence::Likely, &|| decay(call.name, rate))
            }
            [_, weight] | [_, _, weight]
                if is_like_any(call.name, LERPS) && feeds_back(item, call, weight) =>
            {
                found.claim(span, Evidence::Likely, &|| lerp(weight.terms(), source));
            }
            _ => {}
        }
    }
}

/// Whether the terms are `x += (target - x) *`.
fn closes_a_gap(terms: &[Node]) -> bool {
    let [moved, assign, gap, times] = terms else {
        return false;
    };
    let head = gap.text.strip_suffix(moved.text).unwrap_or_default();
    (assign.text, times.text) == ("+=", "*") && head.trim_end().ends_with('-')
}

/// Whether a lerp starts from its own last result, unlike one between two fixed ends.
fn feeds_back(item: &Node, call: &Link, weight: &Node) -> bool {
    let value = item.value();
    let from = match call.items() {
        [from, _, _] => from.text,
        _ => value.text[..call.span.start - value.at].trim_end_matches('.'),
    };
    let assigned = item.text[..value.at - item.at].trim_end_matches([' ', '=']);
    assigned == from
        || assigned.is_empty() && weight.literal().is_some()
        || weight.terms().iter().any(is_frame_time)
}

fn is_frame_time(node: &Node) -> bool {
    let name = node
        .links()
        .last()
        .map_or("", |link| link.name)
        .to_ascii_lowercase();
    name.contains("delta") || name.trim_start_matches(['-', '_']) == "dt"
}

/// The `5` of `5 * dt` or `dt * 5`.
fn rate<'a>(terms: &'a [Node<'a>]) -> Option<&'a Node<'a>> {
    match terms {
        [rate, times, time] | [time, times, rate] if times.text == "*" && is_frame_time(time) => {
            Some(rate)
        }
        _ => None,
    }
}

fn reading(dialect: &'static str, follower: Follower) -> Reading {
    Reading::of(dialect, Subject::Follower(follower))
}

fn decay(name: &str, rate: &Node) -> Result<Reading, Error> {
    let rate = rate.number(name)?.abs();
    Ok(reading("Lerp", Follower::from_speed(rate, None)?).with("rate", &rate))
}

fn lerp(weight: &[Node], source: &Source) -> Result<Reading, Error> {
    let span =
        weight.first().map_or(0, |first| first.at)..weight.last().map_or(0, |last| last.span().end);
    let text = &source.root.text[span];
    let is_fixed = text.contains("fixedDelta");
    let fps = if is_fixed {
        UNITY_FIXED_STEPS_PER_SECOND
    } else {
        FRAMES_PER_SECOND
    };
    let (follower, name, value) =
        match (weight, rate(weight)) {
            ([share], _) => {
                let share = share.number("t")?;
                (Follower::from_lerp(share, fps)?, "t", share)
            }
            (_, Some(speed)) => {
                let speed = speed.number("speed")?;
                (Follower::from_speed(speed, Some(fps))?, "speed", speed)
            }
            ([factors @ .., times, time], _)
                if times.text == "*" && is_frame_time(time) && !text.contains(['+', '-']) =>
            {
                let speed = arithmetic(factors).ok_or_else(|| variable("t", text))?;
                (Follower::from_speed(speed, Some(fps))?, "speed", speed)
            }
            // `1 - exp(-5 * dt)` and `1 - pow(0.01, dt)` move alike at every frame rate.
            ([one, .., kept], _)
                if one.literal() == Some(1.0) && weight.len() <= 3 && text.contains('-') =>
            {
                let call = kept.links().last().ok_or_else(|| variable("t", text))?;
                return match call.items() {
                    [power] if call.is("exp") || call.is("expf") => decay(
                        "rate",
                        rate(power.terms()).ok_or_else(|| variable("t", text))?,
                    ),
                    [base, time] if (call.is("pow") || call.is("powf")) && is_frame_time(time) => {
                        let base = base.number("base")?;
                        Ok(reading("Lerp", Follower::from_speed(-base.ln(), None)?)
                            .with("base", &base))
                    }
                    _ => Err(variable("t", text)),
                };
            }
            _ => return Err(variable("t", text)),
        };
    Ok(reading("Lerp", follower)
        .with(name, &value)
        .noting(Note::Assumed, "fps", &fps))
}

fn smooth_damp(arguments: Settings) -> Result<Reading, Error> {
    let time = arguments
        .number_at(3, "smoothTime")?
        .ok_or_else(|| missing("Unity", "smoothTime"))?;
    if arguments
        .at(4, "maxSpeed")
        .is_some_and(|speed| !speed.text.ends_with("Infinity"))
    {
        return Err(not_read("maxSpeed"));
    }
    let follower = Follower::new(Kind::SmoothDamp).with("time", time)?;
    Ok(reading("Unity", follower).with("smoothTime", &time))
}
