use super::Engine;
use super::reading::*;
use super::shared::*;
use super::table::row;
use crate::Direction;
use crate::families::Family;
use crate::families::elastic::{self, AMPLITUDE, ELASTIC, PERIOD};
use crate::families::polynomial::*;
use crate::families::power::{EXPONENT, POWER};
use crate::families::round::{CIRC, SINE};
use crate::parameter::Parameter;
use crate::read::tree::{Link, Node};
use crate::shape::{Shape, Wrap, formula};

pub static ENGINE: Engine = Engine {
    key: "d3-ease",
    title: "d3-ease",
    version: "3.0.2",
    pattern: "easeFD",
    read,
    rows: &[
        row("Sin", &SINE),
        row("Quad", &QUAD),
        row("Cubic", &CUBIC),
        row("Poly", &POLY),
        row("Exp", &EXACT_EXPO),
        row("Circle", &CIRC),
        row("Back", &EVEN_BACK),
        row("Elastic", &OWN_ELASTIC),
        row("Bounce", &FIXED_BOUNCE),
        row("easeLinear", &LINEAR),
    ],
    bare: |stem| match stem {
        "Elastic" | "Bounce" => Some(Direction::Out),
        _ => Some(Direction::InOut),
    },
    ..Engine::USUAL
};

static POLY: Family = like(&POWER, POWER.build).tuned_by(&[EXPONENT.with_default(3.0)]);

static OWN_ELASTIC: Family = like(&ELASTIC, |direction, values| {
    // It is the classic curve with exact ends and its wave run backwards.
    let velocity =
        |t, values: &[f64]| elastic::out_velocity(t, &[values[0], -values[1], 10.0, 1.0]);
    let formula = formula!(elastic_variants::leading_elastic_out, 0, 1);
    Ok(
        Shape::new(formula, velocity, &[values[0].max(1.0), values[1]])
            .wrapped(Wrap::from_out(direction)),
    )
})
.tuned_by(&[
    Parameter {
        range: (0.0, 20.0),
        about: "How wide it swings. Above 1 it first moves backwards.",
        ..AMPLITUDE
    },
    PERIOD,
]);

/// `d3.easeElastic.period(0.4)`, with the timing of the transition that it is given to.
fn read(code: &Code, found: &mut Found) {
    let is_imported = code.has("d3") || code.is_for(&ENGINE);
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
        code.resolved(
            calls
                .iter()
                .rfind(|link| link.name == name)?
                .items()
                .first(),
        )
    };
    reading
        .lasting(
            "duration",
            given("duration").or(code.assigned("milliseconds")),
            Unit::Milliseconds,
        )
        .delayed("delay", given("delay"), Unit::Milliseconds)
}
