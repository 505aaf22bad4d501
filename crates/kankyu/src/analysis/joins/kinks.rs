//! Keys at which the motion jerks.

use super::join::{Join, Side, join};
use crate::curve::families::keyed::{is_hold, span_velocity};
use crate::curve::feel::VISIBLE;
use crate::curve::{Curve, keys};

/// A key at which the speed or the value changes at once.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Kink {
    /// The key.
    pub index: usize,
    /// What happens there, for a distance of 1 in 1 s. Its verdict is never `Smooth`.
    pub join: Join,
}

/// The kinks at a keyed curve's inner keys, in order; none for any other curve.
pub fn kinks(curve: &Curve) -> Vec<Kink> {
    let keys = keys::of(curve).unwrap_or_default();
    let mut kinks = Vec::new();
    for (index, [before, key, after]) in (1..).zip(keys.array_windows()) {
        let side = |a, b, jumps| Side {
            velocity: span_velocity(a, b, key.time),
            mean_speed: keys::chord(a, b).abs(),
            jumps,
        };
        let jumps = is_hold(before, key) && (key.value - before.value).abs() > VISIBLE;
        let join = join(key.time, side(before, key, jumps), side(key, after, false));
        if !join.is_smooth() {
            kinks.push(Kink { index, join });
        }
    }
    kinks
}
