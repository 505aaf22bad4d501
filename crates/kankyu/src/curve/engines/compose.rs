use super::beziers::*;
use super::shared::*;
use crate::curve::engine::Part::{Base, Dir, Text};
use crate::curve::engine::{Engine, row};
use crate::curve::families::back::BACK;
use crate::curve::families::expo::EXPO;
use crate::curve::families::polynomial::*;
use crate::curve::families::round::{CIRC, SINE};
use crate::curve::family::Family;

pub static ENGINE: Engine = Engine {
    key: "compose",
    title: "Jetpack Compose",
    version: "animation-core, read from its source",
    pattern: &[Text("Ease"), Dir, Base],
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
        row("Elastic", &FIXED_ELASTIC),
        row("Bounce", &FIXED_BOUNCE),
        row("LinearEasing", &LINEAR),
        row("Ease", &CSS_EASE),
        row("FastOutSlowInEasing", &FAST_OUT_SLOW_IN),
        row("LinearOutSlowInEasing", &LINEAR_OUT_SLOW_IN),
        row("FastOutLinearInEasing", &FAST_OUT_LINEAR_IN),
        row("CubicBezierEasing", &ANY_BEZIER),
    ],
    ..Engine::USUAL
};

imitations! {
    OWN_SINE like SINE: [[0.12, 0.0, 0.39, 0.0], [0.61, 1.0, 0.88, 1.0], [0.37, 0.0, 0.63, 1.0]];
    OWN_QUAD like QUAD: [[0.11, 0.0, 0.5, 0.0], [0.5, 1.0, 0.89, 1.0], [0.45, 0.0, 0.55, 1.0]];
    OWN_CUBIC like CUBIC: [[0.32, 0.0, 0.67, 0.0], [0.33, 1.0, 0.68, 1.0], [0.65, 0.0, 0.35, 1.0]];
    OWN_QUART like QUART: [[0.5, 0.0, 0.75, 0.0], [0.25, 1.0, 0.5, 1.0], [0.76, 0.0, 0.24, 1.0]];
    OWN_QUINT like QUINT: [[0.64, 0.0, 0.78, 0.0], [0.22, 1.0, 0.36, 1.0], [0.83, 0.0, 0.17, 1.0]];
    OWN_EXPO like EXPO: [[0.7, 0.0, 0.84, 0.0], [0.16, 1.0, 0.3, 1.0], [0.87, 0.0, 0.13, 1.0]];
    OWN_CIRC like CIRC: [[0.55, 0.0, 1.0, 0.45], [0.0, 0.55, 0.45, 1.0], [0.85, 0.0, 0.15, 1.0]];
    OWN_BACK like BACK: [[0.36, 0.0, 0.66, -0.56], [0.34, 1.56, 0.64, 1.0], [0.68, -0.6, 0.32, 1.6]];
}

static LINEAR_OUT_SLOW_IN: Family =
    Family::single("linear-out-slow-in", "Linear out, slow in", |_, _| {
        bezier([0.0, 0.0, 0.2, 1.0])
    });

static FAST_OUT_LINEAR_IN: Family =
    Family::single("fast-out-linear-in", "Fast out, linear in", |_, _| {
        bezier([0.4, 0.0, 1.0, 1.0])
    });
