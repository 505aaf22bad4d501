use crate::Ease;
use crate::keys::Keyed;
use crate::offsets::Offsets;

/// `f32` or `f64`. No other type can implement it.
pub trait Float: Evaluate + Keyed + Offsets {}

impl Float for f32 {}
impl Float for f64 {}

/// What differs between the widths. Other crates cannot name it.
pub trait Evaluate: Copy {
    /// Into `0..=1`, with NaN as 0.
    fn clamped(t: Self) -> Self;
    /// At a `t` that is already in `0..=1`.
    fn evaluate(ease: &Ease, t: Self) -> Self;
    fn evaluate_all(ease: &Ease, values: &mut [Self]);
}

/// `min` in one instruction, for numbers that are not NaN.
#[inline(always)]
pub(crate) fn least(a: f32, b: f32) -> f32 {
    if a < b { a } else { b }
}
