use std::f64::consts::{PI, TAU};

use super::beziers::ANY_BEZIER;
use super::shared::*;
use crate::curve::engine::Part::{Base, Dir};
use crate::curve::engine::{Engine, four, row};
use crate::curve::families::back::BACK;
use crate::curve::families::bounce::BOUNCE;
use crate::curve::families::elastic::{ELASTIC, PERIOD};
use crate::curve::families::expo::EXPO;
use crate::curve::families::offsets::PULSE;
use crate::curve::families::polynomial::*;
use crate::curve::families::round::{CIRC, SINE};
use crate::curve::family::Family;
use crate::curve::shape::{Shape, Wrap, formula};
use kankyu_ease::Direction::{In, Out, OutIn};

pub static ENGINE: Engine = Engine {
    key: "qt",
    title: "Qt",
    version: "6.12.1",
    scope: "QEasingCurve::",
    pattern: &[Dir, Base],
    rows: &[
        four("Sine", &SINE),
        four("Quad", &QUAD),
        four("Cubic", &CUBIC),
        four("Quart", &QUART),
        four("Quint", &QUINT),
        four("Expo", &OWN_EXPO),
        four("Circ", &CIRC),
        four("Back", &BACK),
        four("Elastic", &OWN_ELASTIC),
        four("Bounce", &OWN_BOUNCE),
        row("Curve", &BLENDED_SINE).only(&[In, Out]),
        row("Linear", &LINEAR),
        row("SineCurve", &PULSE),
        row("CosineCurve", &RAISED_WAVE),
        row("BezierSpline", &ANY_BEZIER),
    ],
    ..Engine::USUAL
};

/// Unlike others that are nudged by a thousandth, In ends on 1.
static OWN_EXPO: Family = like(&EXPO, |direction, values| {
    let shape = (NUDGED_EXPO.build)(direction, values)?;
    Ok(match direction {
        In => shape.spelled(formula!(expo_variants::pinned_expo_in)),
        OutIn => shape.spelled(formula!(expo_variants::pinned_expo_out_in)),
        _ => shape,
    })
});

/// Each half of OutIn covers half the travel, but at the whole amplitude.
static OWN_ELASTIC: Family = like(&ELASTIC, |direction, values| {
    let gain = if direction == OutIn { 2.0 } else { 1.0 };
    leading_elastic(direction, &[gain * values[0], values[1]])
})
.tuned_by(&[FLOORED_AMPLITUDE, PERIOD]);

/// So does each half of this OutIn.
static OWN_BOUNCE: Family = like(&BOUNCE, |direction, values| {
    let gain = if direction == OutIn { 2.0 } else { 1.0 };
    Ok(deepened_bounce_out(gain * values[0]).wrapped(Wrap::from_out(direction)))
})
.tuned_by(&[DEPTH]);

static BLENDED_SINE: Family = Family {
    directed: true,
    ..Family::single("blended-sine", "Curve", |direction, _| {
        let velocity = |t: f64, _: &_| {
            let weight = (1.3 - 2.0 * t).clamp(0.0, 1.0);
            let fading = if (0.15..0.65).contains(&t) { 2.0 } else { 0.0 };
            let (sin, cos) = (PI * t).sin_cos();
            1.0 + weight * (PI / 2.0 * sin - 1.0) - fading * (0.5 - cos / 2.0 - t)
        };
        Ok(
            Shape::new(formula!(other_variants::blended_sine_in), velocity, &[])
                .with_breaks(vec![0.15, 0.65])
                .wrapped(Wrap::from_in(direction)),
        )
    })
};

static RAISED_WAVE: Family = Family::single("raised-wave", "Wave", |_, _| {
    let velocity = |t: f64, _: &_| PI * (TAU * t).cos();
    Ok(Shape::new(formula!(other_variants::raised_wave), velocity, &[]).between(0.5, 0.5))
});
