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
use crate::shape::{Shape, formula};

pub static ENGINE: Engine = Engine {
    key: "dotween",
    title: "DOTween",
    version: "1.2.765",
    qualifier: "Ease.",
    pattern: "DF",
    offset_call: super::offset_call::in_dotween,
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
    Parameter::number(
        "amplitude",
        1.70158,
        (0.0, 20.0),
        (1.0, 4.0),
        "How wide it swings. 1, or anything less, is the classic curve.",
    ),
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
    let values = [values[0].max(1.0), period, 10.0, 0.0];
    // In is not Out's mirror image: its phase has the other sign.
    fn slope(u: f64, values: &[f64], sign: f64) -> f64 {
        -sign * values[0] * wobble_velocity(u, values[1], sign * (1.0 / values[0]).asin())
    }
    Ok(match direction {
        Direction::In => Shape::new(
            formula!(elastic_variants::leading_elastic_in, 0, 1),
            |t, values| slope(1.0 - t, values, 1.0),
            &values,
        ),
        Direction::InOut => Shape::new(
            formula!(elastic_variants::leading_elastic_in_out, 0, 1),
            |t, values| {
                slope(
                    (2.0 * t - 1.0).abs(),
                    values,
                    if t < 0.5 { 1.0 } else { -1.0 },
                )
            },
            &values,
        )
        .with_breaks(vec![0.5]),
        _ => (ELASTIC.build)(direction, &values)?,
    })
}
