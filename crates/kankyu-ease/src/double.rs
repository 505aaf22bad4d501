//! What each curve computes in `f64`: the formulas themselves.

use crate::formulas::f64 as formulas;
use crate::tuned::{Bezier, Elastic};
pub(crate) use formulas::wrap::{base_first as from_both_ends, base_last as from_the_middle};
pub(crate) use formulas::{back::*, circ::*, expo::*, polynomial::*, sine::*, wrap::mirror};

#[inline]
pub(crate) fn circ_out_in(t: f64) -> f64 {
    from_the_middle(t, circ_in)
}

#[inline]
pub(crate) fn bounce_out(t: f64) -> f64 {
    formulas::bounce::bounce_out(t, 3, 0.5)
}

#[inline]
pub(crate) fn elastic_out(t: f64, elastic: &Elastic) -> f64 {
    formulas::elastic::elastic_out(t, elastic.amplitude, elastic.period, elastic.decay)
}

#[inline(never)]
fn bezier(t: f64, bezier: &Bezier) -> f64 {
    let [x1, y1, x2, y2] = bezier.handles;
    formulas::bezier::cubic_bezier(t, x1, y1, x2, y2)
}

crate::tuned::evaluate_tuned!(f64);
