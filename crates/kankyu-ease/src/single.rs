//! What each curve computes in `f32`. Sine, Expo, Elastic, Bounce and Bézier have quicker forms
//! than their formulas, and tests hold each to its formula.

use crate::approximate::{cos_of_quarters, exp2};
use crate::formulas::f32 as formulas;
use crate::tuned::{Bezier, Elastic};
pub(crate) use formulas::{back::*, circ::*, polynomial::*, wrap::*};

#[inline]
pub(crate) fn sine_in(t: f32) -> f32 {
    1.0 - cos_of_quarters(t.clamp(0.0, 1.0))
}

#[inline]
pub(crate) fn sine_out(t: f32) -> f32 {
    cos_of_quarters(1.0 - t.clamp(0.0, 1.0))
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
    exp2(10.0 * t.clamp(0.0, 1.0) - 10.0)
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
    base_first(t, expo_in)
}

/// Mirroring In would round away the small times at which this rises vertically.
#[inline]
pub(crate) fn circ_out_in(t: f32) -> f32 {
    base_first(t, circ_out)
}

/// The classic four arcs. Time is counted in lengths of the first fall.
#[inline]
pub(crate) fn bounce_out(t: f32) -> f32 {
    let time = 2.75 * t.clamp(0.0, 1.0);
    let arc = |top: f32, half: f32| (time - top) * (time - top) + (1.0 - half * half);
    if time < 1.0 {
        time * time
    } else if time < 2.0 {
        arc(1.5, 0.5)
    } else if time < 2.5 {
        arc(2.25, 0.25)
    } else {
        arc(2.625, 0.125)
    }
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
