use super::calls::*;
use crate::curve::engines::bevy::{ENGINE, JUMP};
use crate::import::tree::Link;

/// `EaseFunction::Steps(3, JumpAt::Both)`, with the timing that bevy_tweening sets beside it.
pub(super) fn read(code: &Code, found: &mut Found) {
    // Each handle is a tuple, an array or a vector.
    for (_, call) in code.source.calls("new_bezier_easing") {
        found.claim(call.span.clone(), Evidence::Certain, &|| {
            let mut numbers = Vec::new();
            for handle in call.items() {
                match handle.links().last().map_or(handle.items(), Link::items) {
                    both @ [_, _] => numbers.extend_from_slice(both),
                    _ => return Err(variable(call.name, handle.text)),
                }
            }
            Ok(ENGINE.plain(Settings(&numbers).bezier()?))
        });
    }
    let sole = code.duration();
    for place in &code.places {
        let links = place.value.links();
        if let [tween, new, ..] = links
            && let ("Tween", "new", [ease, _, _]) = (tween.name, new.name, new.items())
        {
            found.add(
                ease.span(),
                Evidence::Weak,
                Err(variable("ease_function", ease.text)),
            );
        }
        let class = links.iter().position(|link| link.name == "EaseFunction");
        let Some(variant) = class.and_then(|at| links.get(at + 1)) else {
            continue;
        };
        found.claim(place.value.span(), Evidence::Certain, &|| {
            let (count, jump) = match variant.items() {
                [count @ .., jump] if !count.is_empty() => (count, Some(jump)),
                all => (all, None),
            };
            let mut reading = ENGINE
                .reading("EaseFunction", variant.name)?
                .tuned_in_order(count, code)?;
            if let Some(jump) = jump {
                let word = scoped(jump, "JumpAt").ok_or_else(|| variable("JumpAt", jump.text))?;
                reading = reading
                    .with("JumpAt", &word)
                    .set("jump", JUMP.read(word)?, code)?;
            }
            let beside = place
                .call
                .map_or(&[][..], |_| place.group.0)
                .iter()
                .find(|item| {
                    item.link("Duration").is_some()
                        || item.text.to_ascii_lowercase().contains("duration")
                });
            let count = place.owner.given("with_repeat_count");
            let count = count.map(|count| count.given("Finite").unwrap_or(count));
            let reading = reading
                .lasting("duration", beside.or(sole), Unit::Seconds)
                .repeated("with_repeat_count", count, Count::Rounds);
            Ok(match place.owner.given("with_repeat_strategy") {
                Some(kind) if kind.word() == Some("MirroredRepeat") => {
                    reading.alternating(Loop::Yoyo)
                }
                kind => reading.refusing(
                    "with_repeat_strategy",
                    kind.filter(|it| it.word() != Some("Repeat")),
                ),
            })
        });
    }
}
