use super::calls::*;
use crate::curve::engines::bevy::{ENGINE, JUMP};
use crate::import::tree::Link;

/// `EaseFunction::Steps(3, JumpAt::Both)`, with the timing that bevy_tweening sets beside it.
pub(super) fn read(code: &Code, found: &mut Found) {
    // Each handle is a tuple, an array or a vector.
    for (_, call) in code.calls("new_bezier_easing") {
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
    for place in &code.places {
        let links = place.value.links();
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
                .find(|item| item.text.contains("Duration::"));
            let count = place.owner.given("with_repeat_count");
            let yoyo = place
                .owner
                .given("with_repeat_strategy")
                .is_some_and(|it| it.text.ends_with("MirroredRepeat"));
            Ok(reading
                .lasting("duration", beside.or(code.duration()), Unit::Seconds)
                .repeated("with_repeat_count", count, 1.0, yoyo))
        });
    }
}
