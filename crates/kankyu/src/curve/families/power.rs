use crate::curve::family::{Family, mirrored};
use crate::curve::parameter::Parameter;
use crate::curve::shape::{Shape, Wrap, formula};
use kankyu_ease::Direction;

pub const EXPONENT: Parameter = Parameter::number(
    "exponent",
    2.5,
    (0.05, 100.0),
    (1.0, 8.0),
    "1 is linear, 2 is Quad, 3 is Cubic; higher is sharper.",
);
pub const RATE_PARAMETER: Parameter = Parameter::number(
    "rate",
    3.0,
    (0.05, 100.0),
    (1.0, 8.0),
    "As in cocos2d-x: In is t^rate, but Out is t^(1/rate).",
);

pub static POWER: Family = Family {
    directed: true,
    ..Family::single("power", "Power", |direction, values| {
        let formulas = [
            formula!(power::power_in, 0),
            formula!(power::power_out, 0),
            formula!(power::power_in_out, 0),
        ];
        Ok(mirrored(direction, formulas, in_velocity, values))
    })
    .aliases(&["pow", "poly", "polynomial"])
    .tuned_by(&[EXPONENT])
};

pub static RATE: Family = Family {
    directed: true,
    ..Family::single("rate", "Rate", |direction, values| {
        let rate_in = Shape::new(formula!(power::rate_in, 0), in_velocity, values);
        Ok(match direction {
            Direction::In => rate_in,
            Direction::Out => Shape::new(formula!(power::rate_out, 0), root_velocity, values),
            Direction::InOut => rate_in
                .wrapped(Wrap::BaseFirst)
                .spelled(formula!(power::power_in_out, 0)),
            Direction::OutIn => Shape::new(
                formula!(power::rate_out_in, 0),
                rate_out_in_velocity,
                values,
            )
            .with_breaks(vec![0.5]),
        })
    })
    .tuned_by(&[RATE_PARAMETER])
};

/// At 0 this is infinite for an exponent below 1, as it should be.
pub fn in_velocity(t: f64, arguments: &[f64]) -> f64 {
    arguments[0] * t.powf(arguments[0] - 1.0)
}

fn root_velocity(t: f64, arguments: &[f64]) -> f64 {
    in_velocity(t, &[1.0 / arguments[0]])
}

fn rate_out_in_velocity(t: f64, arguments: &[f64]) -> f64 {
    if t < 0.5 {
        root_velocity(2.0 * t, arguments)
    } else {
        in_velocity(2.0 * t - 1.0, arguments)
    }
}
