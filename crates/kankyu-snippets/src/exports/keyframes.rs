//! A motion as Hermite keys, for the engines' curve classes.

use kankyu::input::rounded;
use kankyu::keys::{self, Key};

use super::spans::{measured, to_grain};
use super::trajectory::{NEAR_A_BREAK, Trajectory};
use crate::snippet::Approximation;

/// How long before a jump the value before it is keyed, as a share of the duration. Two keys cannot
/// share a time.
pub(super) const BEFORE_A_JUMP: f64 = NEAR_A_BREAK / 2.0;

/// Each array is for the side that arrives and the side that leaves. An infinite slope on either
/// side of a span holds the value until the next key.
#[derive(Clone, Copy)]
pub(super) struct Keyframe {
    pub time: f64,
    pub value: f64,
    pub slopes: [f64; 2],
    pub weights: Option<[f64; 2]>,
}

/// A keyed curve's own keys, unless it has weights and the engine does not. Any other motion gets
/// fitted keys whose times run from 0 to `length`, and how well those follow it.
pub(super) fn keyframes(
    motion: &Trajectory,
    tolerance: f64,
    length: f64,
    has_weights: bool,
) -> (Vec<Keyframe>, Option<Approximation>) {
    let keys = motion.curve.as_ref().and_then(keys::of).unwrap_or_default();
    let weighs = |pair: &[Key]| [pair[0].out_weight, pair[1].in_weight] != [Key::UNWEIGHTED; 2];
    if keys.is_empty() || !has_weights && keys.windows(2).any(weighs) {
        let (keys, approximation) = fitted(motion, tolerance, length);
        return (keys, Some(approximation));
    }
    let own = |key: &Key| Keyframe {
        time: key.time,
        value: key.value,
        slopes: [key.in_slope, key.out_slope],
        weights: Some([key.in_weight, key.out_weight]).filter(|pair| *pair != [Key::UNWEIGHTED; 2]),
    };
    (keys.iter().map(own).collect(), None)
}

fn fitted(motion: &Trajectory, tolerance: f64, length: f64) -> (Vec<Keyframe>, Approximation) {
    let (spans, approximation) = measured(motion, tolerance, true);
    let tangent = |slope: f64| rounded(to_grain(slope, 2e-6) * motion.travel / length, 6);
    let mut keys = Vec::new();
    let mut key = |t: f64, value: f64, slopes| {
        keys.push(Keyframe {
            time: t * length,
            value: value * motion.travel,
            slopes,
            weights: None,
        });
    };
    let (mut arriving, landing) = (0.0, spans[spans.len() - 1].values[1]);
    let last = Some(motion.share(1.0))
        .filter(|last| (last - landing).abs() > tolerance / 20.0)
        .unwrap_or(landing);
    for (index, span) in spans.iter().enumerate() {
        key(
            span.times[0],
            span.values[0],
            [arriving, span.slopes[0]].map(tangent),
        );
        arriving = span.slopes[1];
        let next = spans.get(index + 1).map_or(last, |next| next.values[0]);
        if next != span.values[1] {
            let slopes = [tangent(arriving), f64::INFINITY];
            key(span.times[1] - BEFORE_A_JUMP, span.values[1], slopes);
        }
    }
    key(1.0, last, [arriving, 0.0].map(tangent));
    (keys, approximation)
}
