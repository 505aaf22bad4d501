use super::calls::*;
use crate::curve::engines::d3_ease::ENGINE;
use crate::import::tree::{Link, Node};

/// `d3.easeElastic.period(0.4)`, with the timing of the transition that it is given to.
pub(super) fn read(code: &Code, found: &mut Found) {
    let is_imported =
        code.source.has("d3") || code.source.imports.contains("d3") || code.is_for(&ENGINE);
    for place in &code.places {
        let (path, links) = (place.value, place.value.links());
        let (name, is_own) = match links {
            [d3, name, ..] if d3.name == "d3" => (name.name, true),
            [name, ..] => (
                name.name,
                is_imported || place.is_in("ease") || links.len() > 1,
            ),
            [] => continue,
        };
        if is_own
            && name.starts_with("ease")
            && !found.is_full()
            && (links[0].name == "d3" || ENGINE.called(name).is_some())
        {
            let reading = ENGINE.reading("ease", name).and_then(|reading| {
                reading.tuned_by_name(
                    "exponent overshoot amplitude period",
                    &|name| path.given(name),
                    code,
                )
            });
            let at = place
                .call
                .filter(|call| call.name == "ease")
                .map(|call| call.span.start);
            let timed = |reading| timed(reading, transition(place.owner, at), code);
            found.add(path.span(), Evidence::Certain, reading.map(timed));
        }
        let Some(start) = links
            .iter()
            .find(|link| link.name == "transition" && link.items().is_empty())
        else {
            continue;
        };
        let own = transition(path, Some(start.span.start));
        if own.iter().any(|link| link.name == "duration")
            && own.iter().all(|link| !link.name.starts_with("ease"))
        {
            found.claim(start.span.clone(), Evidence::Certain, &|| {
                Ok(timed(
                    ENGINE.by_default("ease", "easeCubicInOut"),
                    own,
                    code,
                ))
            });
        }
        for given in own
            .iter()
            .filter(|link| link.name == "ease")
            .flat_map(Link::items)
        {
            found.claim(given.span(), Evidence::Likely, &|| {
                Err(variable("ease", given.text))
            });
        }
    }
}

/// The calls of a path up to the end of the transition that has the byte `at`. A transition
/// inherits the duration of the one before it.
fn transition<'a>(path: &'a Node<'a>, at: Option<usize>) -> &'a [Link<'a>] {
    let links = at.map_or(&[][..], |_| path.links());
    let next = links
        .iter()
        .position(|link| link.name == "transition" && Some(link.span.start) > at);
    &links[..next.unwrap_or(links.len())]
}

fn timed<'a>(reading: Reading, calls: &'a [Link<'a>], code: &Code<'a>) -> Reading {
    let given = |name| {
        calls
            .iter()
            .rfind(|link| link.name == name)?
            .items()
            .first()
    };
    reading
        .lasting(
            "duration",
            given("duration").or_else(|| code.assigned("milliseconds")),
            Unit::Milliseconds,
        )
        .delayed("delay", given("delay"), Unit::Milliseconds)
}
