use super::calls::*;
use crate::curve::engines::monogame_extended::ENGINE;
use crate::import::tree::Link;
use crate::motion::Loop;

/// `tweener.TweenTo(this, a => a.Position, goal, 2f).Easing(EasingFunctions.BackOut)`.
pub(super) fn read(code: &Code, found: &mut Found) {
    let start = |links: &[Link]| {
        links
            .iter()
            .position(|link| link.name == "TweenTo" && link.items().len() > 3)
    };
    for chain in code.chains(start, |_| false) {
        found.claim(chain.span.clone(), Evidence::Certain, &|| {
            let reading = match chain.given("Easing") {
                Some(easing) => ENGINE.member("Easing", easing, "EasingFunctions")?,
                None => ENGINE.by_default("Easing", "Linear"),
            };
            let arguments = Settings(chain.start.map_or(&[], Link::items));
            let reverses = chain.link("AutoReverse").is_some();
            let mut reading = reading
                .lasting(
                    "duration",
                    code.resolved(arguments.at(3, "duration")),
                    Unit::Seconds,
                )
                .delayed(
                    "delay",
                    code.resolved(arguments.at(4, "delay")),
                    Unit::Seconds,
                )
                .without("Repeat", chain.given("Repeat"))
                .without("repeatDelay", chain.given("RepeatForever"));
            if chain.link("RepeatForever").is_some() {
                reading.looping = Some(if reverses { Loop::Yoyo } else { Loop::Repeat });
            }
            // It swaps the ends, which does not play the curve backwards.
            Ok(if reverses {
                reading.noting(Note::LeftOut, "AutoReverse", &true)
            } else {
                reading
            })
        });
    }
    for place in &code.places {
        // Other libraries have a class of this name, with their direction first.
        let name = scoped(place.value, "EasingFunctions").filter(|_| !found.is_full());
        if let Some(name) = name.filter(|name| ENGINE.called(name).is_some()) {
            found.add(
                place.value.span(),
                Evidence::Likely,
                ENGINE.reading("Easing", name),
            );
        }
    }
}
