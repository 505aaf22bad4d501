//! Lines that move something towards a target in each frame.

use std::cell::LazyCell;
use std::f64::consts::TAU;

use crate::error::{Error, missing, not_read, variable};
use crate::import::tree::{Link, Node, arithmetic, is_among, is_like_any};
use crate::import::{Evidence, Found, Note, Reading, Settings, Source, Subject};
use crate::motion::follow::{Follower, Kind};

const LERPS: &str = "lerp lerpf slerp lerp_angle LerpUnclamped linear_interpolate mix";

/// The calls that move by a given step, and stop at the target.
const MOVES_TOWARDS: &str = "MoveTowards move_toward MoveTowardsAngle RotateTowards rotate_toward";

/// The names of rotations have one of these parts.
const ROTATIONS: [&str; 4] = ["rot", "quat", "basis", "orientation"];

/// How `maxSpeed` is left without a limit.
const UNLIMITED: &str = "Infinity PositiveInfinity MaxValue INF huge";

/// A lerp in each frame moves differently at each frame rate, and the text does not tell which.
const FRAMES_PER_SECOND: f64 = 60.0;
const UNITY_FIXED_MOVES_TOWARDS_PER_SECOND: f64 = 50.0;

pub(super) fn read(source: &Source, found: &mut Found) {
    let whole_turn = LazyCell::new(|| engines_turn(source));
    for item in source.groups().flat_map(|(_, group)| group.0) {
        if let Some(at) = item.terms().windows(4).position(closes_a_gap) {
            let weight = &item.terms()[at + 4..];
            found.claim(item.span(), Evidence::Likely, &|| lerp(weight, source));
        }
        let Some(call) = item.value().links().last() else {
            continue;
        };
        let span = item.span();
        match call.items() {
            [_, _, _, ..] if call.name.starts_with("SmoothDamp") => {
                found.claim(span, Evidence::Certain, &|| smooth_damp(call));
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
                found.claim(span, Evidence::Likely, &|| {
                    let reading = lerp(weight.terms(), source)?;
                    match turns(item, call)? {
                        false => Ok(reading),
                        true if call.name == "lerp_angle" => of_angle(reading, Some(TAU)),
                        true => of_angle(reading, *whole_turn),
                    }
                });
            }
            [_, step] | [_, _, step]
                if is_like_any(call.name, MOVES_TOWARDS)
                    && step.terms().iter().any(is_frame_time) =>
            {
                found.claim(span, Evidence::Likely, &|| move_towards(call, step));
            }
            _ => {}
        }
    }
}

/// Whether a lerp is of an angle or a rotation, and so goes the shortest way. A `slerp` of anything
/// else moves along an arc, which no follower does.
fn turns(item: &Node, call: &Link) -> Result<bool, Error> {
    if item.value().text.starts_with("Quaternion.") || is_like_any(call.name, "lerp_angle") {
        return Ok(true);
    }
    if !is_like_any(call.name, "slerp") {
        return Ok(false);
    }
    let text = item.text.to_ascii_lowercase();
    let is_rotation = ROTATIONS.iter().any(|word| text.contains(word));
    is_rotation
        .then_some(true)
        .ok_or_else(|| not_read(call.name))
}

/// A whole turn in the engine that the text is for, if that shows. `Mathf.LerpAngle` takes degrees in
/// Unity, and radians in Godot.
fn engines_turn(source: &Source) -> Option<f64> {
    // Godot's frame time is a `double`, and only its properties have capitals.
    let looks_like_godot = source.has("Godot _Process _PhysicsProcess")
        || source.root.text.contains("(float)delta")
        || (source.names()).any(|name| is_among(name, "Rotation GlobalRotation"));
    let looks_like_unity = source.imports.contains("UnityEngine")
        || source.has("UnityEngine MonoBehaviour deltaTime fixedDeltaTime")
        || source.has("eulerAngles localEulerAngles");
    let is_godot_chosen = source.hints.engine.is_some_and(|it| it.key() == "godot");
    if source.imports.contains("Godot") {
        Some(TAU)
    } else if looks_like_unity {
        Some(360.0)
    } else {
        (looks_like_godot || is_godot_chosen).then_some(TAU)
    }
}

/// The reading of a follower as one of an angle. Degrees are assumed if the unit is not known.
fn of_angle(mut reading: Reading, whole_turn: Option<f64>) -> Result<Reading, Error> {
    let wrap = whole_turn.unwrap_or(360.0);
    if let Subject::Follower(follower) = &mut reading.subject {
        *follower = follower.with_wrap(Some(wrap))?;
    }
    Ok(match whole_turn {
        Some(_) => reading,
        None => reading.noting(Note::Assumed, "wrap", &wrap),
    })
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
    let head = item.head();
    let assigned = head.rsplit_once('=').map_or(head, |it| it.0).trim_end();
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

/// The speed that terms such as `5 * dt` or `2 * 3 * dt` state. Their `text` is for a refusal.
fn speed(terms: &[Node], setting: &str, text: &str) -> Result<f64, Error> {
    let speed = match (rate(terms), terms) {
        (Some(speed), _) => return speed.number("speed"),
        (_, [factors @ .., times, time]) if times.text == "*" && is_frame_time(time) => {
            arithmetic(factors).filter(|_| !text.contains(['+', '-']))
        }
        _ => None,
    };
    speed.ok_or_else(|| variable(setting, text))
}

/// A steady speed is the top speed of the quickest damping, which eases only in its last milliseconds.
fn move_towards(call: &Link, step: &Node) -> Result<Reading, Error> {
    let speed = speed(step.terms(), "speed", step.text)?;
    let wrap = match call.name {
        "MoveTowardsAngle" | "RotateTowards" => Some(360.0),
        name => is_like_any(name, "rotate_toward rotate_towards").then_some(TAU),
    };
    let follower = Follower::rigid().with_wrap(wrap)?;
    let follower = follower.with_max_speed(Some(speed))?;
    Ok(reading("MoveTowards", follower).with("speed", &speed))
}

fn reading(dialect: &'static str, follower: Follower) -> Reading {
    Reading::of(dialect, Subject::Follower(follower))
}

fn decay(name: &str, rate: &Node) -> Result<Reading, Error> {
    let rate = rate.number(name)?.abs();
    Ok(reading("Lerp", Follower::from_speed(rate, None)?).with("rate", &rate))
}

/// Whether the last `void` method to begin before these terms is Unity's `FixedUpdate`.
fn is_in_fixed_update(source: &Source, terms: &[Node]) -> bool {
    let before = &source.root.text[..terms.first().map_or(0, |first| first.at)];
    let method = before
        .rsplit_once("void ")
        .map(|(_, rest)| rest.trim_start());
    method.is_some_and(|it| it.starts_with("FixedUpdate"))
}

fn lerp(weight: &[Node], source: &Source) -> Result<Reading, Error> {
    let span =
        weight.first().map_or(0, |first| first.at)..weight.last().map_or(0, |last| last.span().end);
    let text = &source.root.text[span];
    let is_fixed = text.contains("fixedDelta") || is_in_fixed_update(source, weight);
    let fps = if is_fixed {
        UNITY_FIXED_MOVES_TOWARDS_PER_SECOND
    } else {
        FRAMES_PER_SECOND
    };
    let (follower, name, value) =
        match weight {
            [share] => {
                let share = share.number("t")?;
                (Follower::from_lerp(share, fps)?, "t", share)
            }
            // `1 - exp(-5 * dt)` and `1 - pow(0.01, dt)` move alike at every frame rate.
            [one, .., kept]
                if one.literal() == Some(1.0)
                    && weight.len() <= 3
                    && text.contains('-')
                    && rate(weight).is_none() =>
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
            _ => {
                let speed = speed(weight, "t", text)?;
                (Follower::from_speed(speed, Some(fps))?, "speed", speed)
            }
        };
    Ok(reading("Lerp", follower)
        .with(name, &value)
        .noting(Note::Assumed, "fps", &fps))
}

fn smooth_damp(call: &Link) -> Result<Reading, Error> {
    let arguments = Settings(call.items());
    let time = arguments
        .number_at(3, "smoothTime")?
        .ok_or_else(|| missing("Unity", "smoothTime"))?;
    let is_limit = |speed: &&Node| {
        !speed
            .links()
            .last()
            .is_some_and(|it| is_like_any(it.name, UNLIMITED))
    };
    let max_speed = arguments.at(4, "maxSpeed").filter(is_limit);
    let max_speed = max_speed
        .map(|speed| speed.number("maxSpeed"))
        .transpose()?;
    // A time that is scaled plays it at another speed.
    if let Some(step) = arguments
        .at(5, "deltaTime")
        .filter(|it| it.terms().len() > 1)
    {
        return Err(variable("deltaTime", step.text));
    }
    let follower = Follower::new(Kind::SmoothDamp)
        .with("time", time)?
        .with_wrap(call.name.contains("Angle").then_some(360.0))?
        .with_max_speed(max_speed)?;
    let reading = reading("Unity", follower).with("smoothTime", &time);
    Ok(match max_speed {
        Some(speed) => reading.with("maxSpeed", &speed),
        None => reading,
    })
}
