//! The two families that come from a circle.

use std::f64::consts::FRAC_PI_2;

use crate::curve::family::{Family, mirrored};
use crate::curve::shape::formula;

pub static SINE: Family = Family::penner("sine", "Sine", |direction, _| {
    let formulas = [
        formula!(sine::sine_in),
        formula!(sine::sine_out),
        formula!(sine::sine_in_out),
    ];
    let velocity = |t: f64, _: &_| FRAC_PI_2 * (t * FRAC_PI_2).sin();
    Ok(mirrored(direction, formulas, velocity, &[]))
})
.aliases(&["sin", "sinusoidal"]);

pub static CIRC: Family = Family::penner("circ", "Circ", |direction, _| {
    let formulas = [
        formula!(circ::circ_in),
        formula!(circ::circ_out),
        formula!(circ::circ_in_out),
    ];
    let velocity = |t: f64, _: &_| t / ((1.0 - t) * (1.0 + t)).sqrt();
    Ok(mirrored(direction, formulas, velocity, &[]))
})
.aliases(&["circle", "circular"]);
