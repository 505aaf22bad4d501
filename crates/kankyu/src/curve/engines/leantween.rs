use std::f64::consts::FRAC_PI_2;

use super::shared::*;
use crate::curve::engine::Part::{Base, Dir, Text};
use crate::curve::engine::{Engine, row};
use crate::curve::families::bounce::BOUNCE;
use crate::curve::families::elastic::{ELASTIC, PERIOD};
use crate::curve::families::polynomial::*;
use crate::curve::families::round::{CIRC, SINE};
use crate::curve::family::Family;
use crate::curve::parameter::Parameter;
use crate::curve::shape::{Shape, Wrap, formula};
use kankyu_ease::Direction::{In, InOut, Out};
use kankyu_ease::formulas::f64::elastic_variants::wobble;

pub static ENGINE: Engine = Engine {
    key: "leantween",
    title: "LeanTween",
    version: "2.50",
    qualifier: "LeanTweenType.",
    pattern: &[Text("ease"), Dir, Base],
    rows: &[
        row("Sine", &SINE),
        row("Quad", &QUAD),
        row("Cubic", &CUBIC),
        row("Quart", &QUART),
        row("Quint", &QUINT),
        row("Expo", &OPEN_EXPO),
        row("Circ", &CIRC),
        row("Back", &MULTIPLIED_BACK),
        row("Elastic", &OWN_ELASTIC),
        row("Bounce", &FIXED_BOUNCE).only(&[In]),
        row("Bounce", &OWN_BOUNCE).only(&[Out]),
        row("Bounce", &FIXED_BOUNCE).only(&[InOut]),
        row("linear", &LINEAR),
        row("easeSpring", &SPRING),
    ],
    ..Engine::USUAL
};

static SPRING: Family = QUICKENING_SPRING;

static OWN_ELASTIC: Family = like(&ELASTIC, |direction, values| {
    if direction != InOut {
        let out = scaled_elastic_out(formula!(elastic_variants::scaled_elastic_out, 0, 1), values);
        return Ok(out.wrapped(Wrap::from_out(direction)));
    }
    let shape = Shape::new(
        formula!(elastic_variants::scaled_elastic_in_out, 0, 1),
        in_out_velocity,
        values,
    );
    Ok(shape.with_breaks(if values[0] > 1.0 {
        vec![0.1, 0.4, 0.5]
    } else {
        vec![0.5]
    }))
})
.tuned_by(&[MULTIPLIER, PERIOD]);

fn in_out_velocity(t: f64, values: &[f64]) -> f64 {
    let (extra, period) = (values[0] - 1.0, values[1]);
    let (gain, growth) = match t {
        ..0.1 if extra > 0.0 => (1.0 + extra * 10.0 * t, 10.0 * extra),
        0.4.. if extra > 0.0 => (1.0 + extra * (5.0 - 10.0 * t), -10.0 * extra),
        _ => (values[0], 0.0),
    };
    let (u, side) = ((2.0 * t - 1.0).abs(), if t < 0.5 { 0.5 } else { -0.5 });
    side * growth * wobble(u, period, FRAC_PI_2) - gain * wobble_velocity(u, period, FRAC_PI_2)
}

/// The bounces last `overshoot` times as long, and the fall takes the time that is left.
static OWN_BOUNCE: Family = like(&BOUNCE, |_, values| {
    let contacts = [7.0, 3.0, 1.0, 0.0].map(|left| 1.0 - values[0] * left / 11.0);
    let depth = |share| share * values[0] * values[0];
    Ok(listed_bounce(
        contacts,
        [1.0, depth(0.25), depth(0.0625), depth(0.015625)],
    ))
})
.tuned_by(&[Parameter {
    range: (0.01, 1.57),
    usual: (0.3, 1.4),
    ..MULTIPLIER
}]);
