use crate::Ease;

/// `f32` or `f64`. No other type can implement it.
pub trait Float: Evaluate {}

impl Float for f32 {}
impl Float for f64 {}

/// What differs between the widths. Other crates cannot name it.
pub trait Evaluate: Copy {
    fn evaluate(ease: &Ease, t: Self) -> Self;
    fn evaluate_all(ease: &Ease, values: &mut [Self]);
}

/// Turns NaN and negative numbers into 0, in one instruction where `max` takes several.
#[inline(always)]
pub(crate) fn not_below_zero<F: Default + PartialOrd>(value: F) -> F {
    let zero = F::default();
    if value > zero { value } else { zero }
}
