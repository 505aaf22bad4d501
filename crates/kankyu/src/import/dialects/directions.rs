//! Directions as libraries make them, by mirroring and halving one In.

use crate::curve::Curve;
use crate::curve::families::back::BACK;
use crate::error::Error;
use crate::number::rounded;
use kankyu_ease::Direction;

/// Penner's In-Out multiplies the overshoot by this, and most libraries that halve do not.
const IN_OUT_PULL: f64 = 1.525;

/// The value at `t` of the curve whose In is `base`.
pub(super) fn directed(direction: Direction, base: &dyn Fn(f64) -> f64, t: f64) -> f64 {
    match (direction, t < 0.5) {
        (Direction::In, _) => base(t),
        (Direction::Out, _) => 1.0 - base(1.0 - t),
        (Direction::InOut, true) => base(2.0 * t) / 2.0,
        (Direction::InOut, false) => 1.0 - base(2.0 - 2.0 * t) / 2.0,
        (Direction::OutIn, true) => (1.0 - base(1.0 - 2.0 * t)) / 2.0,
        (Direction::OutIn, false) => (1.0 + base(2.0 * t - 1.0)) / 2.0,
    }
}

/// The Back that has this `overshoot` in each of its halves.
pub(super) fn back(direction: Direction, overshoot: f64) -> Result<Curve, Error> {
    let pull = if direction == Direction::InOut {
        IN_OUT_PULL
    } else {
        1.0
    };
    Curve::new(&BACK, direction, vec![rounded(overshoot / pull, 7)])
}
