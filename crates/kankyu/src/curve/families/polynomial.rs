use super::power;
use crate::curve::family::{Family, mirrored};
use crate::curve::shape::{Shape, formula};

pub static LINEAR: Family = Family::single("linear", "Linear", |_, _| {
    Ok(Shape::new(formula!(polynomial::linear), |_, _| 1.0, &[]))
})
.aliases(&["lerp", "none"]);

pub static SMOOTHSTEP: Family = Family::single("smoothstep", "Smoothstep", |_, _| {
    let velocity = |t, _: &_| 6.0 * t * (1.0 - t);
    Ok(Shape::new(formula!(polynomial::smoothstep), velocity, &[]))
});

pub static SMOOTHERSTEP: Family = Family::single("smootherstep", "Smootherstep", |_, _| {
    let velocity = |t, _: &_| 30.0 * t * t * (1.0 - t) * (1.0 - t);
    Ok(Shape::new(
        formula!(polynomial::smootherstep),
        velocity,
        &[],
    ))
});

/// The formulas multiply the power out; the degree is for the velocity alone.
macro_rules! whole_power {
    ($degree:literal, $($name:ident),*) => {
        |direction, _| {
            let formulas = [$(formula!(polynomial::$name)),*];
            Ok(mirrored(direction, formulas, power::in_velocity, &[$degree]))
        }
    };
}

pub static QUAD: Family = Family::penner(
    "quad",
    "Quad",
    whole_power!(2.0, quad_in, quad_out, quad_in_out),
)
.aliases(&["quadratic"]);

pub static CUBIC: Family = Family::penner(
    "cubic",
    "Cubic",
    whole_power!(3.0, cubic_in, cubic_out, cubic_in_out),
);

pub static QUART: Family = Family::penner(
    "quart",
    "Quart",
    whole_power!(4.0, quart_in, quart_out, quart_in_out),
)
.aliases(&["quartic"]);

pub static QUINT: Family = Family::penner(
    "quint",
    "Quint",
    whole_power!(5.0, quint_in, quint_out, quint_in_out),
)
.aliases(&["quintic"]);
