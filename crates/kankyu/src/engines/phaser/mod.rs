mod read;

use super::Engine;
use super::shared::*;
use super::table::row;
use crate::Direction;
use crate::families::Family;
use crate::families::back::BACK;
use crate::families::elastic::{ELASTIC, PERIOD};
use crate::families::expo::EXPO;
use crate::families::polynomial::*;
use crate::families::round::{CIRC, SINE};
use crate::families::steps::{COUNT, STEPS};
use crate::shape::formula;

pub static ENGINE: Engine = Engine {
    key: "phaser",
    title: "Phaser",
    version: "4.3.0",
    directions: [".easeIn", ".easeOut", ".easeInOut", ""],
    read: read::read,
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
