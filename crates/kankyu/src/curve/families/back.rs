use crate::curve::family::{Family, mirrored};
use crate::curve::parameter::Parameter;
use crate::curve::shape::{Evaluate, formula};
use kankyu_ease::Direction;

pub const OVERSHOOT: Parameter = Parameter::number(
    "overshoot",
    1.70158,
    (0.0, 100.0),
    (0.0, 6.0),
    "The constant in the formula: how hard it pulls past the end.",
);

pub static BACK: Family = Family {
    peak_parameter: Some("overshoot"),
    ..Family::penner("back", "Back", |direction, values| {
        let formulas = [
            formula!(back::back_in, 0),
            formula!(back::back_out, 0),
            formula!(back::back_in_out, 0),
        ];
        let velocity: Evaluate = match direction {
            Direction::InOut => |t, arguments| in_velocity(t, &[1.525 * arguments[0]]),
            _ => in_velocity,
        };
        Ok(mirrored(direction, formulas, velocity, values))
    })
    .tuned_by(&[OVERSHOOT])
};

pub fn in_velocity(t: f64, arguments: &[f64]) -> f64 {
    t * (3.0 * t + arguments[0] * (3.0 * t - 2.0))
}
