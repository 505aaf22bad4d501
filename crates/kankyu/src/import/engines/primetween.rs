//! `Tween.Position(transform, goal, 0.5f, Easing.Overshoot(2f), cycles: -1)`.

use super::calls::*;
use crate::curve::Curve;
use crate::curve::engines::primetween::{ENGINE, LEAST_PERIOD};
use crate::curve::families::elastic::PERIOD;
use crate::curve::families::offsets::{PUNCH, SHAKE};
use crate::import::tree::{Link, Node};
use kankyu_ease::Direction;

const DEFAULT_EASE: &str = "defaultEase";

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
    let default = code.assigned(DEFAULT_EASE);
    for place in &code.places {
        let path = place.value;
        match path.links() {
            [call] | [_, call] if call.name == "TweenSettings" && !call.items().is_empty() => {
                found.claim(path.span(), Evidence::Certain, &|| {
                    tween(call, default, code)
                });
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
                    found.claim(call.span.clone(), Evidence::Certain, &|| {
                        tween(call, default, code)
                    });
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
fn tween(call: &Link, default: Option<&Node>, code: &Code) -> Outcome {
    let (items, arguments) = (call.items(), Settings(call.items()));
    let is_unnamed = |at: &usize| items[*at].pair().is_none() || is_lambda_body(items, *at);
    let unnamed = (0..items.len()).take_while(is_unnamed).count();
    let ease_at = items
        .iter()
        .position(|item| is_ease(item) && item.pair().is_none());
    let ease = arguments
        .get("ease")
        .or(arguments.get("customEase"))
        .or(ease_at.map(|at| &items[at]));
    // A custom tween has its callback between the two.
    let has_callback = call.name == "Custom" && !arguments.has("onValueChange");
    let end = ease_at.unwrap_or(unnamed).min(unnamed);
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
        let is_time = Some(last).and_then(Node::literal).is_some()
            || ["dur", "time", "sec", "speed"]
                .iter()
                .any(|part| name.contains(part));
        if end < 3 || end > 3 && !is_time {
            return Err(variable("ease", last.text));
        }
    }
    let ease = ease
        .filter(|ease| scoped(ease, "Ease") != Some("Default"))
        .or(default);
    let duration = arguments.get("duration").or(last);
    let by_speed = call.name.ends_with("AtSpeed");
    let reading = eased(ease, duration.filter(|_| !by_speed), code)?
        .without("averageSpeed", duration.filter(|_| by_speed));
    let named_at = || {
        items
            .iter()
            .position(|item| item.pair().is_some_and(|it| it.0 == "ease"))
    };
    let after = |offset: usize, name| {
        arguments.at(
            ease_at
                .or_else(named_at)
                .map_or(usize::MAX, |at| at + offset),
            name,
        )
    };
    let reading = timed(reading, &after);
    Ok(
        match after(2, "cycleMode").filter(|mode| mode.word() != Some("Restart")) {
            Some(mode) if mode.word() == Some("Yoyo") => reading.alternating(Loop::Mirror),
            Some(mode) if mode.word() == Some("Rewind") => reading.alternating(Loop::Yoyo),
            mode => reading.refusing_in_loop("cycleMode", mode),
        },
    )
}

/// `after` finds a setting by its name, or by how far after the ease it stands.
fn timed<'a>(
    reading: Reading,
    after: &dyn Fn(usize, &'static str) -> Option<&'a Node<'a>>,
) -> Reading {
    reading
        .delayed("startDelay", after(3, "startDelay"), Unit::Seconds)
        .repeated(
            "cycles",
            after(1, "cycles").filter(|count| !count.is_off()),
            Count::Rounds,
        )
        .refusing_repeated_delay("startDelay")
        .refusing_in_loop("endDelay", after(4, "endDelay"))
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
    let (reading, duration) = (
        ENGINE.plain(Curve::untuned(family, Direction::In)),
        arguments.at(2, "duration"),
    );
    let mut reading = match call.name {
        "ShakeCamera" => reading.lasting_or("duration", duration, Unit::Seconds, 0.5),
        _ => reading.lasting("duration", duration, Unit::Seconds),
    };
    let frequency = arguments.number_at(3, "frequency")?.unwrap_or(10.0);
    let swings = (frequency * reading.duration(code)).round().max(1.0);
    if flag("enableFalloff", arguments.get("enableFalloff"))? == Some(false) {
        reading = reading.set("decay", 0.0, code)?;
    }
    let between = arguments
        .get("easeBetweenShakes")
        .map_or("Ease.Default", |ease| ease.text);
    timed(reading, &|_, name| arguments.get(name))
        .with("frequency", &frequency)
        .noting(Note::LeftOut, "easeBetweenShakes", &between)
        .refusing("asymmetryFactor", arguments.get("asymmetryFactor"))
        .set("swings", swings, code)
}
