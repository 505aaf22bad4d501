//! What each curve computes in `f32`, at a `t` that is already in `0..=1`. Most have quicker forms
//! than their formulas, and tests hold each to its formula.

use crate::approximate::{cos_of_quarters, exp2};
use crate::float::least;
use crate::formulas::f32 as formulas;
use crate::tuned::{Bezier, Elastic};
pub(crate) use formulas::{
    back::{back_in, back_out},
    circ::{circ_in, circ_out},
    polynomial::{linear, smootherstep, smoothstep},
    wrap::mirror,
};

/// Defines the three directions of a whole power, from its In.
macro_rules! whole_power {
    ($in:ident, $out:ident, $in_out:ident, |$t:ident| $value:expr) => {
        #[inline]
        pub(crate) fn $in($t: f32) -> f32 {
            $value
        }

        #[inline]
        pub(crate) fn $out(t: f32) -> f32 {
            1.0 - $in(1.0 - t)
        }

        #[inline]
        pub(crate) fn $in_out(t: f32) -> f32 {
            // As `from_first_half`, in a form that compiles without a branch.
            let nearer_end = if t < 0.5 { 0.0 } else { 1.0 };
            (nearer_end - $in(2.0) / 2.0 * $in(least(t, 1.0 - t))).abs()
        }
    };
}

whole_power!(quad_in, quad_out, quad_in_out, |t| t * t);
whole_power!(cubic_in, cubic_out, cubic_in_out, |t| t * t * t);
whole_power!(quart_in, quart_out, quart_in_out, |t| (t * t) * (t * t));
whole_power!(quint_in, quint_out, quint_in_out, |t| (t * t) * (t * t) * t);

#[inline]
pub(crate) fn sine_in(t: f32) -> f32 {
    1.0 - cos_of_quarters(t)
}

#[inline]
pub(crate) fn sine_out(t: f32) -> f32 {
    cos_of_quarters(1.0 - t)
}

#[inline]
pub(crate) fn sine_in_out(t: f32) -> f32 {
    let sine = sine_out(t);
    sine * sine
}

#[inline]
pub(crate) fn expo_in(t: f32) -> f32 {
    if t <= 0.0 {
        return 0.0;
    }
    exp2(10.0 * t - 10.0)
}

#[inline]
pub(crate) fn expo_out(t: f32) -> f32 {
    if t >= 1.0 {
        return 1.0;
    }
    1.0 - exp2(-10.0 * t)
}

#[inline]
pub(crate) fn expo_in_out(t: f32) -> f32 {
    if least(t, 1.0 - t) <= 0.0 {
        return t;
    }
    from_first_half(t, |t| exp2(20.0 * t - 11.0))
}

#[inline]
pub(crate) fn back_in_out(t: f32, overshoot: f32) -> f32 {
    let pull = 1.525 * overshoot;
    from_first_half(t, |t| 2.0 * t * t * (2.0 * t + pull * (2.0 * t - 1.0)))
}

#[inline]
pub(crate) fn circ_in_out(t: f32) -> f32 {
    from_the_middle(t, circ_out)
}

/// Mirroring In would round away the small times at which this rises vertically.
#[inline]
pub(crate) fn circ_out_in(t: f32) -> f32 {
    from_both_ends(t, circ_out)
}

/// The classic four arcs, with time counted in lengths of the first fall. Each parabola is above 1
/// outside its own arc, so the lowest is the right one.
#[inline]
pub(crate) fn bounce_out(t: f32) -> f32 {
    let time = 2.75 * t;
    let arc = |top: f32, half: f32| (time - top) * (time - top) + (1.0 - half * half);
    least(
        least(time * time, arc(1.5, 0.5)),
        least(arc(2.25, 0.25), arc(2.625, 0.125)),
    )
}

/// A curve whose second half is the mirror image of its first. The first is called in one place,
/// which lets a loop vectorise.
#[inline]
fn from_first_half(t: f32, first_half: impl Fn(f32) -> f32) -> f32 {
    let value = first_half(least(t, 1.0 - t));
    if t < 0.5 { value } else { 1.0 - value }
}

/// The formula `base_first`.
#[inline]
pub(crate) fn from_both_ends(t: f32, base: impl Fn(f32) -> f32) -> f32 {
    from_first_half(t, |t| base(2.0 * t) / 2.0)
}

/// The formula `base_last`, without a branch.
#[inline]
pub(crate) fn from_the_middle(t: f32, base: impl Fn(f32) -> f32) -> f32 {
    let offset = t - 0.5;
    0.5 + base(2.0 * offset.abs()) * 0.5_f32.copysign(offset)
}

#[inline]
pub(crate) fn elastic_out(t: f32, elastic: &Elastic) -> f32 {
    elastic.out(t)
}

#[inline]
fn bezier(t: f32, bezier: &Bezier) -> f32 {
    bezier.value(t)
}

crate::tuned::evaluate_tuned!(f32);
