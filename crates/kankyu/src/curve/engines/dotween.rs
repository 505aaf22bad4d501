use super::shared::*;
use crate::curve::engine::Part::{Base, Dir};
use crate::curve::engine::{Engine, row};
use crate::curve::families::back::BACK;
use crate::curve::families::elastic::{ELASTIC, PERIOD};
use crate::curve::families::polynomial::*;
use crate::curve::families::round::{CIRC, SINE};
use crate::curve::family::Family;
use crate::curve::parameter::Parameter;
use crate::curve::shape::Shape;
use crate::error::Error;
use kankyu_ease::Direction;

pub static ENGINE: Engine = Engine {
    key: "dotween",
    title: "DOTween",
    version: "1.2.765",
    qualifier: "Ease.",
    pattern: &[Dir, Base],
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
