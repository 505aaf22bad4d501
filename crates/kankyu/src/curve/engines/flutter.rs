use super::beziers::*;
use super::shared::*;
use crate::curve::engine::Part::{Base, Dir, Text};
use crate::curve::engine::{Engine, row};
use crate::curve::families::back::BACK;
use crate::curve::families::elastic::{ELASTIC, PERIOD};
use crate::curve::families::expo::EXPO;
use crate::curve::families::polynomial::*;
use crate::curve::families::round::{CIRC, SINE};
use crate::curve::family::Family;
use crate::curve::{Curve, keys};
use crate::error::Error;
use crate::keyframe::Key;
use kankyu_ease::Direction;

pub static ENGINE: Engine = Engine {
    key: "flutter",
    title: "Flutter",
    version: "664c39d, read from its source",
    qualifier: "Curves.",
    pattern: &[Text("ease"), Dir, Base],
    rows: &[
        row("", &CSS_EASES),
        row("Sine", &OWN_SINE),
        row("Quad", &OWN_QUAD),
        row("Cubic", &OWN_CUBIC),
        row("Quart", &OWN_QUART),
        row("Quint", &OWN_QUINT),
        row("Expo", &OWN_EXPO),
        row("Circ", &OWN_CIRC),
        row("Back", &OWN_BACK),
        row("elastic", &OWN_ELASTIC).spelt(&[Base, Dir]),
        row("bounce", &FIXED_BOUNCE).spelt(&[Base, Dir]),
        row("linear", &LINEAR),
        row("decelerate", &DECELERATE),
        row("ease", &CSS_EASE),
        row("fastOutSlowIn", &FAST_OUT_SLOW_IN),
        row("slowMiddle", &SLOW_MIDDLE),
        row("fastLinearToSlowEaseIn", &LINEAR_TO_SLOW),
        row("easeInToLinear", &INTO_LINEAR),
        row("linearToEaseOut", &OUT_OF_LINEAR),
        row("easeInOutCubicEmphasized", &EMPHASIZED),
        row("fastEaseInToSlowEaseOut", &FAST_TO_SLOW),
        row("Cubic", &ANY_BEZIER).constructor(),
    ],
    ..Engine::USUAL
};

imitations! {
    OWN_SINE like SINE: [[0.47, 0.0, 0.745, 0.715], [0.39, 0.575, 0.565, 1.0], [0.445, 0.05, 0.55, 0.95]];
    OWN_QUAD like QUAD: [[0.55, 0.085, 0.68, 0.53], [0.25, 0.46, 0.45, 0.94], [0.455, 0.03, 0.515, 0.955]];
    OWN_CUBIC like CUBIC: [[0.55, 0.055, 0.675, 0.19], [0.215, 0.61, 0.355, 1.0], [0.645, 0.045, 0.355, 1.0]];
    OWN_QUART like QUART: [[0.895, 0.03, 0.685, 0.22], [0.165, 0.84, 0.44, 1.0], [0.77, 0.0, 0.175, 1.0]];
    OWN_QUINT like QUINT: [[0.755, 0.05, 0.855, 0.06], [0.23, 1.0, 0.32, 1.0], [0.86, 0.0, 0.07, 1.0]];
    OWN_EXPO like EXPO: [[0.95, 0.05, 0.795, 0.035], [0.19, 1.0, 0.22, 1.0], [1.0, 0.0, 0.0, 1.0]];
    OWN_CIRC like CIRC: [[0.6, 0.04, 0.98, 0.335], [0.075, 0.82, 0.165, 1.0], [0.785, 0.135, 0.15, 0.86]];
    OWN_BACK like BACK: [[0.6, -0.28, 0.735, 0.045], [0.175, 0.885, 0.32, 1.275], [0.68, -0.55, 0.265, 1.55]];
}

static OWN_ELASTIC: Family = like(&ELASTIC, |direction, values| {
    (ELASTIC.build)(direction, &[1.0, values[0], 10.0, 0.0])
})
.tuned_by(&[PERIOD.with_default(0.4)]);

static DECELERATE: Family = Family::single("decelerate", "Decelerate", |_, values| {
    (QUAD.build)(Direction::Out, values)
});

static SLOW_MIDDLE: Family = Family::single("slow-middle", "Slow middle", |_, _| {
    bezier([0.15, 0.85, 0.85, 0.15])
});

static LINEAR_TO_SLOW: Family = Family::single("linear-to-slow", "Linear to slow", |_, _| {
    bezier([0.18, 1.0, 0.04, 1.0])
});

static INTO_LINEAR: Family = Family::single("into-linear", "Into linear", |_, _| {
    bezier([0.67, 0.03, 0.65, 0.09])
});

static OUT_OF_LINEAR: Family = Family::single("out-of-linear", "Out of linear", |_, _| {
    bezier([0.35, 0.91, 0.33, 0.97])
});

static EMPHASIZED: Family = Family::single("emphasized", "Emphasized", |_, _| {
    Ok(three_point([
        (0.05, 0.0),
        (0.133333, 0.06),
        (0.166666, 0.4),
        (0.208333, 0.82),
        (0.25, 1.0),
    ])?
    .0
    .shape
    .clone())
});

static FAST_TO_SLOW: Family = Family::single("fast-to-slow", "Fast to slow", |_, _| {
    Ok(three_point([
        (0.056, 0.024),
        (0.108, 0.3085),
        (0.198, 0.541),
        (0.3655, 1.0),
        (0.5465, 0.989),
    ])?
    .0
    .shape
    .clone())
});

/// Two Béziers that meet in the middle point, with the handles on either side of it.
pub fn three_point(points: [(f64, f64); 5]) -> Result<Curve, Error> {
    let [a1, b1, middle, a2, b2] = points;
    let slope = |from: (f64, f64), to: (f64, f64)| (to.1 - from.1) / (to.0 - from.0);
    let mut keys = [
        Key::new(0.0, 0.0, 0.0, slope((0.0, 0.0), a1)),
        Key::new(middle.0, middle.1, slope(b1, middle), slope(middle, a2)),
        Key::new(1.0, 1.0, slope(b2, (1.0, 1.0)), 0.0),
    ];
    let (first, second) = (middle.0, 1.0 - middle.0);
    (keys[0].out_weight, keys[1].in_weight) = (a1.0 / first, (middle.0 - b1.0) / first);
    (keys[1].out_weight, keys[2].in_weight) = ((a2.0 - middle.0) / second, (1.0 - b2.0) / second);
    keys::curve(&keys)
}
