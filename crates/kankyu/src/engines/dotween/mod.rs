mod offsets;
mod read;

use super::Engine;
use super::shared::*;
use super::table::row;
use crate::Direction;
use crate::error::Error;
use crate::families::Family;
use crate::families::back::BACK;
use crate::families::elastic::{ELASTIC, PERIOD};
use crate::families::polynomial::*;
use crate::families::round::{CIRC, SINE};
use crate::parameter::Parameter;
use crate::shape::Shape;

pub static ENGINE: Engine = Engine {
    key: "dotween",
    title: "DOTween",
    version: "1.2.765",
    qualifier: "Ease.",
    pattern: "DF",
    offset_call: offsets::call,
    read: read::read,
    rows: &[
        row("Sine", &SINE),
        row("Quad", &QUAD),
        row("Cubic", &CUBIC),
        row("Quart", &QUART),
        row("Quint", &QUINT),
        row("Expo", &FIXED_EXPO),
        row("Circ", &CIRC),
        row("Back", &BACK),
        row("Elastic", &OWN_ELASTIC),
        row("Bounce", &FIXED_BOUNCE),
        row("Linear", &LINEAR),
    ],
    ..Engine::USUAL
};

static OWN_ELASTIC: Family = like(&ELASTIC, elastic).tuned_by(&[
    FLOORED_AMPLITUDE.with_default(1.70158),
    Parameter::number(
        "period",
        0.0,
        (0.0, 10.0),
        (0.1, 1.0),
        "One swing in seconds, for a tween of 1 s; 0 is automatic.",
    )
    .timed(),
]);

fn elastic(direction: Direction, values: &[f64]) -> Result<Shape, Error> {
    let period = match values[1] {
        0.0 => ELASTIC.parameters(direction)[1].default,
        period => PERIOD.check(period)?,
    };
    leading_elastic(direction, &[values[0], period])
}
