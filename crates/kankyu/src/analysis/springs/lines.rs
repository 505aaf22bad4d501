//! A spring in every library's words.

use super::line::Line;
use super::physics::Spring;
use super::{compose, flutter, motion, react_spring, reanimated, swiftui};
use crate::curve::Curve;

/// The line for each library, or none if `curve` is no spring. The lines settle in `seconds`: give
/// [`Curve::natural_seconds`] for the spring as it is.
pub fn lines(curve: &Curve, seconds: f64) -> Vec<Line> {
    let writers = [
        swiftui::write,
        compose::write,
        flutter::write,
        react_spring::write,
        motion::write,
        reanimated::write,
    ];
    Spring::of(curve, seconds).map_or(Vec::new(), |spring| {
        writers.iter().map(|write| write(spring)).collect()
    })
}
