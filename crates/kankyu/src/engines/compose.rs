use super::Engine;
use super::beziers::*;
use super::reading::*;
use super::shared::*;
use super::table::row;
use crate::families::Family;
use crate::families::back::BACK;
use crate::families::expo::EXPO;
use crate::families::polynomial::*;
use crate::families::round::{CIRC, SINE};
use crate::motion::Loop;
use crate::read::tree::Node;

pub static ENGINE: Engine = Engine {
    key: "compose",
    title: "Jetpack Compose",
    version: "animation-core, read from its source",
    pattern: "EaseDF",
    read,
    rows: &[
        row("", &CSS_EASES),
        row("Sine", &OWN_SINE),
        row("Quad", &OWN_QUAD),
        row("Cubic", &OWN_CUBIC),
        row("Quart", &OWN_QUART),
        row("Quint", &OWN_QUINT),
        row("Expo", &OWN_EXPO),
        row("Circ", &OWN_CIRC),
        row("Back", &OWN_BACK),
        row("Elastic", &FIXED_ELASTIC),
        row("Bounce", &FIXED_BOUNCE),
        row("LinearEasing", &LINEAR),
        row("Ease", &CSS_EASE),
        row("FastOutSlowInEasing", &FAST_OUT_SLOW_IN),
        row("LinearOutSlowInEasing", &LINEAR_OUT_SLOW_IN),
        row("FastOutLinearInEasing", &FAST_OUT_LINEAR_IN),
        row("CubicBezierEasing", &ANY_BEZIER),
    ],
    ..Engine::USUAL
};

imitations! {
    OWN_SINE like SINE: [[0.12, 0.0, 0.39, 0.0], [0.61, 1.0, 0.88, 1.0], [0.37, 0.0, 0.63, 1.0]];
    OWN_QUAD like QUAD: [[0.11, 0.0, 0.5, 0.0], [0.5, 1.0, 0.89, 1.0], [0.45, 0.0, 0.55, 1.0]];
    OWN_CUBIC like CUBIC: [[0.32, 0.0, 0.67, 0.0], [0.33, 1.0, 0.68, 1.0], [0.65, 0.0, 0.35, 1.0]];
    OWN_QUART like QUART: [[0.5, 0.0, 0.75, 0.0], [0.25, 1.0, 0.5, 1.0], [0.76, 0.0, 0.24, 1.0]];
    OWN_QUINT like QUINT: [[0.64, 0.0, 0.78, 0.0], [0.22, 1.0, 0.36, 1.0], [0.83, 0.0, 0.17, 1.0]];
    OWN_EXPO like EXPO: [[0.7, 0.0, 0.84, 0.0], [0.16, 1.0, 0.3, 1.0], [0.87, 0.0, 0.13, 1.0]];
    OWN_CIRC like CIRC: [[0.55, 0.0, 1.0, 0.45], [0.0, 0.55, 0.45, 1.0], [0.85, 0.0, 0.15, 1.0]];
    OWN_BACK like BACK: [[0.36, 0.0, 0.66, -0.56], [0.34, 1.56, 0.64, 1.0], [0.68, -0.6, 0.32, 1.6]];
}

static LINEAR_OUT_SLOW_IN: Family =
    Family::single("linear-out-slow-in", "Linear out, slow in", |_, _| {
        bezier([0.0, 0.0, 0.2, 1.0])
    });

static FAST_OUT_LINEAR_IN: Family =
    Family::single("fast-out-linear-in", "Fast out, linear in", |_, _| {
        bezier([0.4, 0.0, 1.0, 1.0])
    });

/// `infiniteRepeatable(tween(durationMillis = 500, easing = EaseOutBack), RepeatMode.Reverse)`.
fn read(code: &Code, found: &mut Found) {
    let is_compose = code.is_for(&ENGINE) || code.has("easing = ") || code.has("androidx.compose");
    for place in &code.places {
        let [.., call] = place.value.links() else {
            continue;
        };
        let arguments = Settings(call.items());
        let is_tween = is_among(call.name, "tween TweenSpec")
            && call.arguments.is_some()
            && (arguments
                .0
                .first()
                .is_none_or(|first| first.literal().is_some())
                && place.value.links().len() == 1
                || ["durationMillis", "delayMillis", "easing"]
                    .iter()
                    .any(|key| arguments.has(key))
                || place.key == "animationSpec");
        let is_name = call.name.ends_with("Easing") && call.name != "CubicBezierEasing"
            || is_compose && call.name.starts_with("Ease") && call.name != "Ease";
        if is_tween {
            found.claim(call.span.clone(), Evidence::Certain, &|| {
                Ok(repeated(tween(arguments, code)?, place))
            });
        } else if is_name && !found.is_full() && ENGINE.called(call.name).is_some() {
            found.add(
                place.value.span(),
                Evidence::Likely,
                ENGINE.reading("easing", call.name),
            );
        }
    }
}

fn tween<'a>(arguments: Settings<'a>, code: &Code<'a>) -> Outcome {
    let reading = match arguments
        .at(2, "easing")
        .map(|easing| (easing, easing.links().last()))
    {
        None => ENGINE.by_default("easing", "FastOutSlowInEasing"),
        Some((easing, Some(call))) if call.name == "CubicBezierEasing" => ENGINE
            .plain(Settings(call.items()).bezier()?)
            .with("easing", &easing.text),
        Some((easing, last)) => {
            let name = last.map(|link| link.name).filter(|name| {
                name.starts_with(char::is_uppercase) && ENGINE.called(name).is_some()
            });
            ENGINE.reading(
                "easing",
                name.ok_or_else(|| variable("easing", easing.text))?,
            )?
        }
    };
    Ok(reading
        .lasting(
            "durationMillis",
            code.resolved(arguments.at(0, "durationMillis")),
            Unit::Milliseconds,
        )
        .or_lasting("durationMillis", 0.3)
        .delayed(
            "delayMillis",
            code.resolved(arguments.at(1, "delayMillis")),
            Unit::Milliseconds,
        ))
}

/// Takes the loop from the call that the tween at `place` is given to.
fn repeated(mut reading: Reading, place: &Place) -> Reading {
    if place.is_in("repeatable") {
        return reading.without("iterations", place.group.at(0, "iterations"));
    }
    if !place.is_in("infiniteRepeatable InfiniteRepeatableSpec") {
        return reading;
    }
    // Each round has the tween's own delay.
    if let Some(delay) = reading.delay.filter(|delay| *delay > 0.0) {
        reading = reading.noting(Note::LeftOut, "delayMillis", &(delay * 1000.0));
    }
    let yoyo = place.group.at(1, "repeatMode").and_then(Node::word) == Some("Reverse");
    reading.looping = Some(if yoyo { Loop::Yoyo } else { Loop::Repeat });
    let offset = place
        .group
        .at(2, "initialStartOffset")
        .filter(|offset| !offset.text.contains("FastForward"));
    reading.delayed(
        "StartOffset",
        offset
            .and_then(|offset| offset.given("StartOffset"))
            .map(Node::value),
        Unit::Milliseconds,
    )
}
