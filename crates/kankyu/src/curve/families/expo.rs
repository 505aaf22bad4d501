use std::f64::consts::LN_2;

use crate::curve::family::{Family, mirrored};
use crate::curve::parameter::Parameter;
use crate::curve::shape::{Shape, Wrap, formula};
use kankyu_ease::Direction;

pub const EXACT_ENDS: Parameter = Parameter::switch(
    "exact-ends",
    "Removes the small jump that the classic formula has at its quiet end.",
);

pub static EXPO: Family = Family::penner("expo", "Expo", |direction, values| {
    Ok(if values[0] == 0.0 {
        classic(direction)
    } else {
        exact(direction)
    })
})
.aliases(&["exp", "exponential"])
.tuned_by(&[EXACT_ENDS]);

pub fn in_velocity(t: f64, _: &[f64]) -> f64 {
    10.0 * LN_2 * (10.0 * t - 10.0).exp2()
}

fn classic(direction: Direction) -> Shape {
    let formulas = [
        formula!(expo::expo_in),
        formula!(expo::expo_out),
        formula!(expo::expo_in_out),
    ];
    mirrored(direction, formulas, in_velocity, &[])
}

fn exact(direction: Direction) -> Shape {
    let velocity = |t, arguments: &_| in_velocity(t, arguments) * 1024.0 / 1023.0;
    let shape =
        Shape::new(formula!(expo::exact_expo_in), velocity, &[]).wrapped(Wrap::from_in(direction));
    match direction {
        Direction::Out => shape.spelled(formula!(expo::exact_expo_out)),
        _ => shape,
    }
}
