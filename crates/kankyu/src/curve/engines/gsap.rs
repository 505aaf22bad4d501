use super::shared::*;
use crate::curve::engine::{Engine, row};
use crate::curve::families::elastic::{ELASTIC, PERIOD};
use crate::curve::families::expo::{EXPO, in_velocity};
use crate::curve::families::polynomial::*;
use crate::curve::families::round::{CIRC, SINE};
use crate::curve::families::steps::{COUNT, STEPS};
use crate::curve::family::Family;
use crate::curve::parameter::Parameter;
use crate::curve::shape::{Shape, Wrap, formula};
use kankyu_ease::Direction;

pub static ENGINE: Engine = Engine {
    key: "gsap",
    title: "GSAP",
    version: "3.15.1",
    directions: [".in", ".out", ".inOut", ""],
    rows: &[
        row("sine", &SINE),
        row("power1", &QUAD),
        row("power2", &CUBIC),
        row("power3", &QUART),
        row("power4", &QUINT),
        row("expo", &OWN_EXPO),
        row("circ", &CIRC),
        row("back", &EVEN_BACK),
        row("elastic", &OWN_ELASTIC),
        row("bounce", &FIXED_BOUNCE),
        row("none", &LINEAR),
        row("steps", &OWN_STEPS),
    ],
    bare: |_| Some(Direction::Out),
    ..Engine::USUAL
};

static OWN_EXPO: Family = like(&EXPO, |direction, _| {
    let velocity = |t: f64, _: &_| {
        (10.0 * t - 10.0).exp2() + t * in_velocity(t, &[]) + t * t * t * t * t * (6.0 - 7.0 * t)
    };
    Ok(
        Shape::new(formula!(expo_variants::blended_expo_in), velocity, &[])
            .wrapped(Wrap::from_in(direction)),
    )
});

const AMPLITUDE: Parameter = Parameter::number(
    "amplitude",
    1.0,
    (0.01, 20.0),
    (0.3, 4.0),
    "How wide it swings. Below 1 it slows the swings instead.",
);

static OWN_ELASTIC: Family = Family {
    in_out_parameters: Some(&[AMPLITUDE, PERIOD.with_default(0.45)]),
    ..like(&ELASTIC, |direction, values| {
        (ELASTIC.build)(
            direction,
            &[
                values[0].max(1.0),
                values[1] / values[0].min(1.0),
                10.0,
                0.0,
            ],
        )
    })
    .tuned_by(&[AMPLITUDE, PERIOD])
};

/// It counts the jumps, where CSS counts the pauses.
static OWN_STEPS: Family = like(&STEPS, |direction, values| {
    (STEPS.build)(direction, &[values[0] + 1.0, 2.0])
})
.tuned_by(&[Parameter {
    about: "How many jumps it makes.",
    ..COUNT
}]);
