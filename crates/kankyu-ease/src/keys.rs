//! Keyed curves, as in Unity's `AnimationCurve`.

use crate::Float;

/// One key of a keyed curve, as Unity's `Keyframe`. An infinite slope on either side of a span
/// holds the earlier key's value until the later key.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Key<F = f32> {
    /// The progress at which the curve passes through it, from 0 to 1.
    pub time: F,
    /// The curve's value there.
    pub value: F,
    /// The slope arriving.
    pub in_slope: F,
    /// The slope leaving.
    pub out_slope: F,
    /// The arriving handle's share of its span's time, from 0 to 1.
    pub in_weight: F,
    /// The leaving handle's share of its span's time, from 0 to 1.
    pub out_weight: F,
}

impl<F: Float> Key<F> {
    /// The weight of a side that has none: a third.
    pub const UNWEIGHTED: F = F::THIRD;

    /// A key without weights.
    pub const fn new(time: F, value: F, in_slope: F, out_slope: F) -> Self {
        Self {
            time,
            value,
            in_slope,
            out_slope,
            in_weight: F::THIRD,
            out_weight: F::THIRD,
        }
    }

    /// This key with weights.
    #[must_use]
    pub const fn weighted(self, in_weight: F, out_weight: F) -> Self {
        Self {
            in_weight,
            out_weight,
            ..self
        }
    }
}

/// The value at progress `t` of the curve through `keys`, whose times must rise within 0 to 1.
/// Outside them it keeps the nearer key's value, and with no keys it is 0. It never panics.
///
/// ```
/// use kankyu_ease::{Key, keyed};
///
/// const POP: [Key; 3] = [
///     Key::new(0.0, 0.0, 0.0, 3.0),
///     Key::new(0.4, 1.2, 0.0, 0.0),
///     Key::new(1.0, 1.0, 0.0, 0.0),
/// ];
/// assert_eq!(keyed(&POP, 0.4), 1.2);
/// ```
#[inline]
pub fn keyed<F: Float>(keys: &[Key<F>], t: F) -> F {
    F::keyed(keys, F::clamped(t))
}

/// Keyed evaluation in one width. Other crates cannot name it.
pub trait Keyed: Sized {
    const THIRD: Self;
    fn keyed(keys: &[Key<Self>], t: Self) -> Self;
}

macro_rules! keyed_in {
    ($float:ident) => {
        impl Keyed for $float {
            const THIRD: Self = 1.0 / 3.0;

            #[inline]
            fn keyed(keys: &[Key<Self>], t: Self) -> Self {
                use crate::formulas::$float::keys::{hermite_keys, weighted_keys};

                let (past, ahead) = keys.split_at(keys.partition_point(|key| key.time <= t));
                let (a, b) = match (past.last(), ahead.first()) {
                    (Some(a), Some(b)) => (a, b),
                    (a, b) => return a.or(b).map_or(0.0, |key| key.value),
                };
                if a.out_slope.is_infinite() || b.in_slope.is_infinite() {
                    return a.value;
                }
                let (times, values) = ([a.time, b.time], [a.value, b.value]);
                let (ins, outs) = ([b.in_slope; 2], [a.out_slope; 2]);
                if a.out_weight == Self::THIRD && b.in_weight == Self::THIRD {
                    return hermite_keys(t, &times, &values, &ins, &outs);
                }
                let (in_weights, out_weights) = ([b.in_weight; 2], [a.out_weight; 2]);
                weighted_keys(t, &times, &values, &ins, &outs, &in_weights, &out_weights)
            }
        }
    };
}

keyed_in!(f32);
keyed_in!(f64);
