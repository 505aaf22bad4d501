use std::f64::consts::PI;

use super::shared::*;
use crate::curve::engine::{Engine, row};
use crate::curve::families::back::BACK;
use crate::curve::families::elastic::ELASTIC;
use crate::curve::families::polynomial::*;
use crate::curve::families::round::{CIRC, SINE};
use crate::curve::family::Family;
use crate::curve::shape::{Shape, Wrap, formula};

pub static ENGINE: Engine = Engine {
    key: "monogame-extended",
    title: "MonoGame.Extended",
    version: "4.0.3",
    qualifier: "EasingFunctions.",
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
