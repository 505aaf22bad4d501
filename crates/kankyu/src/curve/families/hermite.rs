use crate::curve::family::Family;
use crate::curve::parameter::Parameter;
use crate::curve::shape::{Shape, formula};

pub static HERMITE: Family = Family::single("hermite", "Hermite", |_, values| {
    Ok(Shape::new(
        formula!(hermite::hermite, 0, 1),
        velocity,
        values,
    ))
})
.tuned_by(&[
    Parameter::number(
        "start",
        1.0,
        (-1000.0, 1000.0),
        (-2.0, 6.0),
        "Its speed at the start: 1 is as fast as linear, 0 is at rest.",
    ),
    Parameter::number(
        "end",
        0.0,
        (-1000.0, 1000.0),
        (-2.0, 6.0),
        "Its speed at the end.",
    ),
]);

fn velocity(t: f64, arguments: &[f64]) -> f64 {
    let u = 1.0 - t;
    6.0 * t * u + arguments[0] * u * (1.0 - 3.0 * t) + arguments[1] * t * (3.0 * t - 2.0)
}
