//! Polynomials that stand in for the platform's `f32` cosine and power of two. They are right to
//! about the last bit of 1, and having no calls or branches, they vectorise. Each set of
//! coefficients is the minimax fit over its range.

/// Rounds a number below 2^22 in size. The first result is right in its low 22 bits.
#[inline]
pub(crate) fn nearest_whole(x: f32) -> (u32, f32) {
    /// A sum with this has no bits for a fraction.
    const ROUNDER: f32 = 1.5 * (1 << 23) as f32;
    ((x + ROUNDER).to_bits(), x + ROUNDER - ROUNDER)
}

/// The cosine of `x` quarter turns, for `x` in `-1..=1`. It is exactly 1 at 0, and 0 at each end.
#[inline]
pub(crate) fn cos_of_quarters(x: f32) -> f32 {
    let square = x * x;
    let high = (0.019_953_232 - 0.000_858_199_55 * square) * (square * square);
    (1.0 - square) * (1.0 - 0.233_698_7 * square + high)
}

/// The cosine of `x` whole turns, for `x` below 2^22 in size.
#[inline]
pub(crate) fn cos_of_turns(x: f32) -> f32 {
    let of_half_the_angle = cos_of_quarters(2.0 * (x - nearest_whole(x).1));
    2.0 * of_half_the_angle * of_half_the_angle - 1.0
}

/// 2^x, for `x` in `-126..=126`. It is exact at whole numbers.
#[inline]
pub(crate) fn exp2(x: f32) -> f32 {
    let (bits, whole) = nearest_whole(x);
    let whole_power = f32::from_bits((bits << 23).wrapping_add(1.0_f32.to_bits()));
    let rest = x - whole;
    let square = rest * rest;
    let low = 0.240_222_42 + 0.055_507_336 * rest;
    let high = 0.009_671_518 + 0.001_326_474_2 * rest;
    #[allow(
        clippy::approx_constant,
        reason = "it is fitted with the others, and is not ln 2"
    )]
    let line = 1.0 + 0.693_147 * rest;
    whole_power * (line + square * (low + square * high))
}
