use std::f64::consts::PI;

use super::Engine;
use super::reading::*;
use super::shared::*;
use super::table::row;
use crate::families::Family;
use crate::families::back::BACK;
use crate::families::elastic::ELASTIC;
use crate::families::polynomial::*;
use crate::families::round::{CIRC, SINE};
use crate::motion::Loop;
use crate::read::tree::Link;
use crate::shape::{Shape, Wrap, formula};

pub static ENGINE: Engine = Engine {
    key: "monogame-extended",
    title: "MonoGame.Extended",
    version: "4.0.3",
    qualifier: "EasingFunctions.",
    read,
    rows: &[
        row("Sine", &SINE),
        row("Quadratic", &QUAD),
        row("Cubic", &CUBIC),
        row("Quartic", &QUART),
        row("Quintic", &QUINT),
        row("Exponential", &OPEN_EXPO),
        row("Circle", &CIRC),
        row("Back", &OWN_BACK),
        row("Elastic", &OWN_ELASTIC),
        row("Bounce", &FIXED_BOUNCE),
        row("Linear", &LINEAR),
    ],
    ..Engine::USUAL
};

static OWN_BACK: Family = like(&BACK, |direction, _| {
    let velocity = |t: f64, _: &_| 3.0 * t * t - (PI * t).sin() - PI * t * (PI * t).cos();
    Ok(
        Shape::new(formula!(other_variants::sine_back_in), velocity, &[])
            .wrapped(Wrap::from_in(direction)),
    )
});

static OWN_ELASTIC: Family = like(&ELASTIC, |direction, _| {
    let velocity = |t: f64, _: &_| {
        let (angle, growth) = (2.5 * PI * t, (3.0 * t).exp());
        (2.5 * PI * angle.cos() * (growth - 1.0) + 3.0 * growth * angle.sin()) / (3_f64.exp() - 1.0)
    };
    Ok(Shape::new(
        formula!(elastic_variants::growing_elastic_in, 0),
        velocity,
        &[3.0],
    )
    .wrapped(Wrap::from_in(direction)))
});

/// `tweener.TweenTo(this, a => a.Position, goal, 2f).Easing(EasingFunctions.BackOut)`.
fn read(code: &Code, found: &mut Found) {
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
