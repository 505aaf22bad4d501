use super::shared::*;
use crate::curve::engine::{Engine, row};
use crate::curve::families::back::BACK;
use crate::curve::families::elastic::{ELASTIC, PERIOD};
use crate::curve::families::expo::EXPO;
use crate::curve::families::polynomial::*;
use crate::curve::families::round::{CIRC, SINE};
use crate::curve::families::steps::{COUNT, STEPS};
use crate::curve::family::Family;
use crate::curve::shape::formula;
use kankyu_ease::Direction;

pub static ENGINE: Engine = Engine {
    key: "phaser",
    title: "Phaser",
    version: "4.3.0",
    directions: [".easeIn", ".easeOut", ".easeInOut", ""],
    rows: &[
        row("Sine", &SINE),
        row("Quad", &QUAD),
        row("Cubic", &CUBIC),
        row("Quart", &QUART),
        row("Quint", &QUINT),
        row("Expo", &OWN_EXPO),
        row("Circ", &CIRC),
        row("Back", &BACK),
        row("Elastic", &OWN_ELASTIC),
        row("Bounce", &FIXED_BOUNCE),
        row("Linear", &LINEAR),
        row("Stepped", &OWN_STEPS),
    ],
    bare: |_| Some(Direction::Out),
    ..Engine::USUAL
};

static OWN_EXPO: Family = like(&EXPO, |direction, values| match direction {
    Direction::In => Ok(lowered_expo_in().spelled(formula!(expo_variants::sunken_expo_in))),
    _ => (OPEN_EXPO.build)(direction, values),
});

/// Its default amplitude of 0.1 moves as 1 does.
static OWN_ELASTIC: Family =
    like(&ELASTIC, leading_elastic).tuned_by(&[FLOORED_AMPLITUDE, PERIOD.with_default(0.1)]);

/// It jumps at the start, but only once that has passed.
static OWN_STEPS: Family = like(&STEPS, |direction, values| {
    let shape = (STEPS.build)(direction, &[values[0], 1.0])?;
    Ok(shape.spelled(formula!(other_variants::steps_from_zero, 0)))
})
.tuned_by(&[COUNT.with_default(1.0)]);
