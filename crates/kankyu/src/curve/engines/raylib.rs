use super::shared::*;
use crate::curve::engine::Part::{Base, Dir, Text};
use crate::curve::engine::{Engine, row};
use crate::curve::families::polynomial::*;
use crate::curve::families::round::{CIRC, SINE};

pub static ENGINE: Engine = Engine {
    key: "raylib",
    title: "raylib",
    version: "reasings.h, abe23bf",
    pattern: &[Text("Ease"), Base, Dir],
    rows: &[
        row("Sine", &SINE),
        row("Quad", &QUAD),
        row("Cubic", &CUBIC),
        row("Expo", &FIXED_EXPO),
        row("Circ", &CIRC),
        row("Back", &FIXED_BACK),
        row("Elastic", &FIXED_ELASTIC),
        row("Bounce", &FIXED_BOUNCE),
        row("EaseLinearNone", &LINEAR),
        row("Linear", &DIRECTED_LINEAR),
    ],
    ..Engine::USUAL
};
