//! `Tween.Position(transform, goal, 0.5f, Easing.Overshoot(2f), cycles: -1)`.

use super::calls::*;
use crate::curve::Curve;
use crate::curve::engines::primetween::{ENGINE, LEAST_PERIOD};
use crate::curve::families::elastic::PERIOD;
use crate::curve::families::offsets::{PUNCH, SHAKE};
use crate::import::tree::{Link, Node};
use kankyu_ease::Direction;

const DEFAULT_EASE: &str = "PrimeTweenConfig.defaultEase";

/// What the names of its tweens have in them.
const ANIMATED: [&str; 18] = [
    "Position",
    "Rotation",
    "Scale",
    "Angles",
    "Alpha",
    "Color",
    "Custom",
    "UI",
    "Camera",
    "Light",
    "Audio",
    "Material",
    "Rigidbody",
    "Text",
    "TimeScale",
    "Size",
    "Shake",
    "Visual",
];

pub(super) fn read(code: &Code, found: &mut Found) {
    for place in &code.places {
        let path = place.value;
        match path.links() {
            [call] | [_, call] if call.name == "TweenSettings" && !call.items().is_empty() => {
                found.claim(path.span(), Evidence::Certain, &|| tween(call, code));
            }
            [class, call, ..]
                if class.name == "Tween"
                    && call.items().len() > 1
                    && ANIMATED.iter().any(|part| call.name.contains(part)) =>
            {
                let is_elsewhere = |item: &Node| {
                    item.text.contains("TweenSettings")
                        || item.text.contains("AnimationCurve")
                            && ENGINE.keyed(Some(item.value()), false, code).is_none()
                };
                if call.name.starts_with("Shake") || call.name.starts_with("Punch") {
                    found.claim(call.span.clone(), Evidence::Certain, &|| offset(call, code));
                } else if !call.items().iter().any(is_elsewhere) {
                    found.claim(call.span.clone(), Evidence::Certain, &|| tween(call, code));
                }
            }
            [class, call]
                if class.name == "Easing"
                    && !call.items().is_empty()
                    && is_among(call.name, "Overshoot Elastic Bounce BounceExact") =>
            {
                found.claim(path.span(), Evidence::Likely, &|| {
                    eased(Some(path), None, code)
                });
            }
            _ => {}
        }
    }
    ENGINE.read_enum("PrimeTween", DEFAULT_EASE, code, found);
}

/// Whether an argument is an ease, going by its type or by a variable's name.
fn is_ease(node: &Node) -> bool {
    let name = node
        .links()
        .last()
        .map_or("", |link| link.name)
        .to_ascii_lowercase();
    let has_word = ["ease", "easing", "curve"]
        .iter()
        .any(|word| name.starts_with(word) || name.ends_with(word));
    scoped(node, "Ease").or(scoped(node, "Easing")).is_some()
        || node.link("AnimationCurve").is_some()
        || has_word && !name.ends_with("rease")
}

/// The start value is optional, so the place of the duration follows from that of the ease.
fn tween(call: &Link, code: &Code) -> Outcome {
    let (items, arguments) = (call.items(), Settings(call.items()));
    let is_unnamed = |at: &usize| items[*at].pair().is_none() || is_lambda_body(items, *at);
    let unnamed = (0..items.len()).take_while(is_unnamed).count();
    let ease_at = items[..unnamed].iter().position(is_ease);
    let ease = arguments
        .get("ease")
        .or(arguments.get("customEase"))
        .or(ease_at.map(|at| &items[at]));
    // A custom tween has its callback between the two.
    let has_callback = call.name == "Custom" && !arguments.has("onValueChange");
    let end = ease_at.unwrap_or(unnamed);
    let end = end.saturating_sub(
        usize::from(has_callback) + usize::from(end > 0 && is_lambda_body(items, end - 1)),
    );
    let last = items[..end].last().filter(|_| !arguments.has("duration"));
    if ease.is_none()
        && call.name != "TweenSettings"
        && let Some(last) = last
    {
        // It may be a whole `TweenSettings`, or an ease after the duration.
        let name = last.text.to_ascii_lowercase();
        let is_time = code.resolved(Some(last)).and_then(Node::literal).is_some()
            || ["dur", "time", "sec", "speed"]
                .iter()
                .any(|part| name.contains(part));
        if end < 3 || end > 3 && !is_time {
            return Err(variable("ease", last.text));
        }
    }
    let default = || {
        code.assigned("defaultEase")
            .filter(|_| code.has(DEFAULT_EASE))
    };
    let ease = ease
        .filter(|ease| scoped(ease, "Ease") != Some("Default"))
        .or_else(default);
    let duration = code.resolved(arguments.get("duration").or(last));
    let by_speed = call.name.ends_with("AtSpeed");
    let reading = eased(ease, duration.filter(|_| !by_speed), code)?
        .without("averageSpeed", duration.filter(|_| by_speed));
    let after =
        |offset: usize, name| arguments.at(ease_at.map_or(usize::MAX, |at| at + offset), name);
    let (mode, delay) = (after(2, "cycleMode"), code.resolved(after(3, "startDelay")));
    let word = mode.and_then(Node::word).unwrap_or("Restart");
    let reading = reading
        .delayed("startDelay", delay, Unit::Seconds)
        .repeated(
            "cycles",
            after(1, "cycles"),
            1.0,
            is_among(word, "Yoyo Rewind"),
        );
    // Its Yoyo eases the way back afresh, and each cycle has the delay.
    let loops = reading.looping.is_some();
    Ok(reading
        .without(
            "cycleMode",
            mode.filter(|_| !is_among(word, "Restart Rewind")),
        )
        .without("startDelay", delay.filter(|_| loops))
        .without("endDelay", after(4, "endDelay")))
}

fn eased(ease: Option<&Node>, duration: Option<&Node>, code: &Code) -> Outcome {
    let lasting = |reading: Reading| reading.lasting("duration", duration, Unit::Seconds);
    let Some(ease) = ease.filter(|ease| scoped(ease, "Ease") != Some("Default")) else {
        return Ok(lasting(ENGINE.by_default("ease", "OutQuad")));
    };
    if let Some(keyed) = ENGINE.keyed(Some(ease), false, code) {
        return Ok(lasting(keyed));
    }
    let call = ease
        .links()
        .last()
        .filter(|_| scoped(ease, "Easing").is_some());
    let Some((name, arguments)) = call.map(|call| (call.name, Settings(call.items()))) else {
        return ENGINE.member("ease", ease, "Ease").map(lasting);
    };
    match name {
        "Standard" => return eased(arguments.at(0, "ease"), duration, code),
        "Curve" => return Err(variable("ease", ease.text)),
        // It depends on the distance.
        "BounceExact" => return Err(not_read(ease.text)),
        _ => {}
    }
    let reading = lasting(ENGINE.reading("ease", &format!("Easing.{name}"))?);
    let reading = reading.tuned("strength", "strength", arguments.at(0, "strength"), code)?;
    if name != "Elastic" {
        return Ok(reading);
    }
    let (reading, period) = match arguments.number_at(1, "period")? {
        Some(period) => (reading.with("period", &period), period),
        None => (
            reading.noting(Note::Default, "period", &PERIOD.default),
            PERIOD.default,
        ),
    };
    reading.set("period", period.max(LEAST_PERIOD), code)
}

/// The offset that swings as often. Its shape is not PrimeTween's.
fn offset(call: &Link, code: &Code) -> Outcome {
    let arguments = Settings(call.items());
    if let [_, settings] = call.items()
        && call.name != "ShakeCamera"
    {
        return Err(variable("settings", settings.text));
    }
    let family = if call.name.starts_with("Punch") {
        &PUNCH
    } else {
        &SHAKE
    };
    let duration = code.resolved(arguments.at(2, "duration"));
    let mut reading = ENGINE.plain(Curve::untuned(family, Direction::In)).lasting(
        "duration",
        duration,
        Unit::Seconds,
    );
    let frequency = arguments.number_at(3, "frequency")?.unwrap_or(10.0);
    let swings = (frequency * reading.duration(code)).round().max(1.0);
    if flag("enableFalloff", arguments.get("enableFalloff"))? == Some(false) {
        reading = reading.set("decay", 0.0, code)?;
    }
    let between = arguments
        .get("easeBetweenShakes")
        .map_or("Ease.Default", |ease| ease.text);
    reading
        .with("frequency", &frequency)
        .noting(Note::LeftOut, "easeBetweenShakes", &between)
        .without_any("asymmetryFactor", arguments)
        .delayed("startDelay", arguments.get("startDelay"), Unit::Seconds)
        .repeated("cycles", arguments.get("cycles"), 1.0, false)
        .set("swings", swings, code)
}
