use super::calls::*;
use crate::curve::engines::compose::ENGINE;
use crate::import::tree::Node;
use crate::motion::Loop;

/// `infiniteRepeatable(tween(durationMillis = 500, easing = EaseOutBack), RepeatMode.Reverse)`.
pub(super) fn read(code: &Code, found: &mut Found) {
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
