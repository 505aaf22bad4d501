use super::calls::*;
use crate::curve::engines::monogame_extended::ENGINE;
use crate::import::tree::Link;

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
            let (repeat, forever) = (chain.link("Repeat"), chain.link("RepeatForever"));
            let repeat = Settings(repeat.map_or(&[], Link::items));
            let reading = reading
                .lasting("duration", arguments.at(3, "duration"), Unit::Seconds)
                .delayed("delay", arguments.at(4, "delay"), Unit::Seconds)
                .repeated("Repeat", repeat.at(0, "count"), Count::Repeats)
                .looped_by(forever)
                .refusing(
                    "repeatDelay",
                    repeat.at(1, "repeatDelay").or(chain.given("RepeatForever")),
                );
            Ok(match chain.link("AutoReverse") {
                Some(call) if reading.looping.is_none() => reading
                    .looped(call.name, &true, 2.0)
                    .alternating(Loop::Mirror),
                Some(_) => reading.alternating(Loop::Mirror),
                None => reading,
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
