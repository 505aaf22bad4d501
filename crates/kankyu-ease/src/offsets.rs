//! Motions that start and end at 0, and are 1 at their largest. Multiply one by a strength, and add
//! it to where the thing rests. `t` is clamped to `0..=1`, and NaN counts as 0.
//!
//! ```
//! use kankyu_ease::offsets::punch;
//!
//! let x = |t: f32| 100.0 + 8.0 * punch(t, 6, 5.0);
//! assert!(x(0.07) > 107.0);
//! assert_eq!(x(1.0), 100.0);
//! ```

use crate::Float;
pub(crate) use sealed::Offsets;

/// Rises and falls as a thrown thing does: 4t(1 − t).
#[inline]
pub fn arc<F: Float>(t: F) -> F {
    F::arc(F::clamped(t))
}

/// Rises and falls, leaving and landing at rest. Repeated, it is a sine wave.
#[inline]
pub fn pulse<F: Float>(t: F) -> F {
    F::pulse(F::clamped(t))
}

/// Swings out to alternate sides, from 1 to 100 times. The first swing peaks at 1, and the others
/// die away by `decay`, from 0 to 50. Arguments outside those ranges are clamped.
#[inline]
pub fn punch<F: Float>(t: F, swings: u32, decay: F) -> F {
    F::punch(F::clamped(t), swings.clamp(1, 100), decay)
}

/// As [`punch`], but smooth, and with swings of irregular length and size. Each `seed` from 0 to
/// 2047 is another shake, and larger ones wrap round. Give each axis its own.
#[inline]
pub fn shake<F: Float>(t: F, swings: u32, decay: F, seed: u32) -> F {
    F::shake(F::clamped(t), swings.clamp(1, 100), decay, seed % 2048)
}

mod sealed {
    /// The formulas in one width.
    pub trait Offsets {
        fn arc(t: Self) -> Self;
        fn pulse(t: Self) -> Self;
        fn punch(t: Self, swings: u32, decay: Self) -> Self;
        fn shake(t: Self, swings: u32, decay: Self, seed: u32) -> Self;
    }
}

macro_rules! offsets_in {
    ($float:ident) => {
        impl Offsets for $float {
            #[inline]
            fn arc(t: Self) -> Self {
                crate::formulas::$float::offsets::arc(t)
            }

            #[inline]
            fn pulse(t: Self) -> Self {
                crate::formulas::$float::offsets::pulse(t)
            }

            #[inline]
            fn punch(t: Self, swings: u32, decay: Self) -> Self {
                let decay = if decay > 0.0 { decay.min(50.0) } else { 0.0 };
                crate::formulas::$float::offsets::punch(t, swings as Self, decay)
            }

            #[inline]
            fn shake(t: Self, swings: u32, decay: Self, seed: u32) -> Self {
                let decay = if decay > 0.0 { decay.min(50.0) } else { 0.0 };
                crate::formulas::$float::offsets::shake(t, swings, decay, seed as Self)
            }
        }
    };
}

offsets_in!(f32);
offsets_in!(f64);
