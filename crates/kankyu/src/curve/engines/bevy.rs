use std::f64::consts::FRAC_PI_2;

use super::shared::*;
use crate::curve::engine::{Engine, row};
use crate::curve::families::back::{BACK, OVERSHOOT};
use crate::curve::families::bounce::BOUNCE;
use crate::curve::families::elastic::ELASTIC;
use crate::curve::families::hermite::HERMITE;
use crate::curve::families::polynomial::*;
use crate::curve::families::round::{CIRC, SINE};
use crate::curve::families::steps::{COUNT, STEPS};
use crate::curve::family::Family;
use crate::curve::parameter::Parameter;
use crate::curve::shape::{Shape, Wrap, formula};
use kankyu_ease::Direction::{In, InOut, Out};

pub static ENGINE: Engine = Engine {
    key: "bevy",
    title: "Bevy",
    version: "bevy_curve 0.20.1",
    qualifier: "EaseFunction::",
    rows: &[
        row("Sine", &SINE),
        row("Quadratic", &QUAD),
        row("Cubic", &CUBIC),
        row("Quartic", &QUART),
        row("Quintic", &QUINT),
        row("Exponential", &EXACT_EXPO),
        row("Circular", &CIRC),
        row("Back", &OWN_BACK),
        row("Elastic", &OWN_ELASTIC),
        row("Bounce", &OWN_BOUNCE),
        row("SmoothStep", &HALF_SMOOTHSTEP).only(&[In, Out]),
        row("SmoothStep", &SMOOTHSTEP),
        row("SmootherStep", &HALF_SMOOTHERSTEP).only(&[In, Out]),
        row("SmootherStep", &SMOOTHERSTEP),
        row("Linear", &LINEAR),
        row("Steps", &OWN_STEPS),
        row("Elastic", &SQUARED_ELASTIC),
    ],
    ..Engine::USUAL
};

/// InOut adds the 1.525 that the classic curve multiplies by.
static OWN_BACK: Family = like(&BACK, |direction, _| {
    even_back(
        direction,
        &[OVERSHOOT.default + if direction == InOut { 1.525 } else { 0.0 }],
    )
});

static OWN_ELASTIC: Family = like(&ELASTIC, |direction, _| {
    let velocity = |t, period: &[f64]| -wobble_velocity(t, period[0], FRAC_PI_2);
    let period = ELASTIC.parameters(direction)[1].default;
    Ok(Shape::new(
        formula!(elastic_variants::open_elastic_out, 0),
        velocity,
        &[period],
    )
    .wrapped(Wrap::from_out(direction)))
});

static OWN_BOUNCE: Family = like(&BOUNCE, |direction, _| {
    let out = listed_bounce([4.0 / 11.0, 8.0 / 11.0, 0.9, 1.0], [1.0, 0.3, 0.09, 0.027]);
    Ok(out.wrapped(Wrap::from_out(direction)))
});

static HALF_SMOOTHSTEP: Family = Family {
    directed: true,
    ..Family::single("half-smoothstep", "Smoothstep", |direction, _| {
        (HERMITE.build)(
            In,
            if direction == In {
                &[0.0, 1.5]
            } else {
                &[1.5, 0.0]
            },
        )
    })
};

static HALF_SMOOTHERSTEP: Family = Family {
    directed: true,
    ..Family::single("half-smootherstep", "Smootherstep", |direction, _| {
        let velocity = |t: f64, _: &_| 1.875 * t * t * (2.0 - t) * (2.0 - t);
        Ok(Shape::new(
            formula!(other_variants::half_smootherstep_in),
            velocity,
            &[],
        )
        .wrapped(Wrap::from_in(direction)))
    })
};

pub const JUMP: Parameter = Parameter::choice(
    "jump",
    &["End", "Start", "None", "Both"],
    "Which ends of the motion have a jump.",
);

static OWN_STEPS: Family = like(&STEPS, STEPS.build).tuned_by(&[COUNT, JUMP]);

pub static SQUARED_ELASTIC: Family = Family::single("squared-elastic", "Elastic", |_, values| {
    let velocity = |t: f64, omega: &[f64]| {
        let (u, omega) = (1.0 - t, omega[0]);
        let (sin, cos) = (omega * t).sin_cos();
        2.0 * u * (2.0 * sin / omega + cos) - u * u * (2.0 * cos - omega * sin)
    };
    Ok(Shape::new(
        formula!(elastic_variants::squared_elastic_out, 0),
        velocity,
        values,
    ))
})
.tuned_by(&[Parameter::number(
    "omega",
    20.0,
    (0.1, 500.0),
    (5.0, 60.0),
    "How fast it swings, in radians over the duration.",
)]);
