use super::calls::*;
use crate::curve::engines::compose::ENGINE;
use crate::import::tree::Node;

/// `infiniteRepeatable(tween(durationMillis = 500, easing = EaseOutBack), RepeatMode.Reverse)`.
pub(super) fn read(code: &Code, found: &mut Found) {
    let is_imported = code.source.imports.contains("androidx.compose");
    let is_compose =
        is_imported || code.is_for(&ENGINE) || code.source.root.text.contains("easing = ");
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
                .is_none_or(|first| is_imported || first.literal().is_some())
                && place.value.links().len() == 1
                || ["durationMillis", "delayMillis", "easing"]
                    .iter()
                    .any(|key| arguments.has(key))
                || place.key == "animationSpec");
        let is_name = call.name.ends_with("Easing") && call.name != "CubicBezierEasing"
            || is_compose && call.name.starts_with("Ease") && call.name != "Ease";
        if is_tween {
            found.claim(call.span.clone(), Evidence::Certain, &|| {
                Ok(repeated(tween(arguments)?, place))
            });
        } else if is_among(call.name, "keyframes keyframesWithSpline")
            && let terms = place.group.0[place.index].value().terms()
            && let after = &terms[terms.partition_point(|term| term.at <= place.value.at)..]
            && let Some(body) = after.iter().take(4).find(|term| !term.items().is_empty())
            && body.text.contains(" at ")
        {
            let span = call.span.start..body.span().end;
            found.add(span, Evidence::Certain, Err(not_read(call.name)));
        } else if is_name && !found.is_full() && ENGINE.called(call.name).is_some() {
            found.add(
                place.value.span(),
                Evidence::Likely,
                ENGINE.reading("easing", call.name),
            );
        }
    }
}

fn tween(arguments: Settings) -> Outcome {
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
        .lasting_or(
            "durationMillis",
            arguments.at(0, "durationMillis"),
            Unit::Milliseconds,
            0.3,
        )
        .delayed(
            "delayMillis",
            arguments.at(1, "delayMillis"),
            Unit::Milliseconds,
        ))
}

/// Takes the loop from the call that the tween at `place` is given to.
fn repeated(reading: Reading, place: &Place) -> Reading {
    let (arguments, is_counted) = (place.group, place.is_in("repeatable RepeatableSpec"));
    let reading = match is_counted {
        true => reading.repeated("iterations", arguments.at(0, "iterations"), Count::Rounds),
        false if place.is_in("infiniteRepeatable InfiniteRepeatableSpec") => {
            reading.endless("iterations")
        }
        false => return reading,
    };
    let skipped = usize::from(is_counted);
    // After an even count of reversed rounds, it jumps to the target.
    let is_even = reading.times.is_some_and(|times| times % 2 == 0);
    let reading = match arguments.at(skipped + 1, "repeatMode") {
        Some(mode) if mode.word() == Some("Reverse") && !is_even => reading.alternating(Loop::Yoyo),
        mode => reading.refusing("repeatMode", mode.filter(|it| it.word() != Some("Restart"))),
    };
    let offset = arguments.at(skipped + 2, "initialStartOffset");
    let wait = offset.map(|offset| offset.given("StartOffset").map_or(offset, Node::value));
    reading
        .refusing_repeated_delay("delayMillis")
        .refusing(
            "initialStartOffset",
            offset.filter(|it| it.text.contains("FastForward")),
        )
        .delayed("StartOffset", wait, Unit::Milliseconds)
}
