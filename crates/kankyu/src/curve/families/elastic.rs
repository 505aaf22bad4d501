use std::f64::consts::{LN_2, TAU};

use super::expo::EXACT_ENDS;
use crate::curve::family::Family;
use crate::curve::parameter::Parameter;
use crate::curve::shape::{Shape, Wrap, formula};

pub const AMPLITUDE: Parameter = Parameter::number(
    "amplitude",
    1.0,
    (1.0, 20.0),
    (1.0, 4.0),
    "How wide it swings. For a gentler wobble, lower the peak.",
);
pub const PERIOD: Parameter = Parameter::number(
    "period",
    0.3,
    (0.02, 10.0),
    (0.1, 1.0),
    "The length of one swing, as a share of the duration.",
);
const DECAY: Parameter = Parameter::number(
    "decay",
    10.0,
    (0.5, 500.0),
    (2.0, 30.0),
    "How soon the swings die away.",
);

pub static ELASTIC: Family = Family {
    in_out_parameters: Some(&[AMPLITUDE, PERIOD.with_default(0.45), DECAY, EXACT_ENDS]),
    peak_parameter: Some("decay"),
    ..Family::penner("elastic", "Elastic", |direction, values| {
        let formula = if values[3] == 0.0 {
            formula!(elastic::elastic_out, 0, 1, 2)
        } else {
            formula!(elastic::exact_elastic_out, 0, 1, 2)
        };
        Ok(Shape::new(formula, out_velocity, values).wrapped(Wrap::from_out(direction)))
    })
    .tuned_by(&[AMPLITUDE, PERIOD, DECAY, EXACT_ENDS])
};

pub fn out_velocity(t: f64, arguments: &[f64]) -> f64 {
    let (amplitude, period, decay) = (arguments[0], arguments[1], arguments[2]);
    let rest = arguments[3] * (-decay).exp2();
    let angle = TAU * t / period - (1.0 / amplitude).asin();
    let envelope = (-decay * t).exp2();
    let swing = (envelope - rest) * angle.cos() * TAU / period;
    amplitude * (swing - decay * LN_2 * envelope * angle.sin()) / (1.0 - rest)
}
