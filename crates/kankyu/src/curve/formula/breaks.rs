//! Finds where a formula changes branch, and checks on the way that it is finite.

use std::f64::consts::GOLDEN_RATIO;

use super::SLACK;
use super::tree::Tree;
use crate::error::{Error, ErrorKind};
use crate::number::rounded;
use crate::solve::boundary;

const SAMPLES: u32 = 1024;
const MAX_BREAKS: usize = 1000;

/// Bounds the breaks times the terms, as each break takes some 60 evaluations to find.
const MAX_WORK: usize = 50_000;

/// Beside a pole a formula is finite, but larger than this.
const MAX_VALUE: f64 = 1e6;

/// Changes that are closer together are one, seen through rounding.
const APART: f64 = 1e-9;

/// The times inside the curve where a condition, `abs`, `floor`, `min` or `max` changes its mind,
/// or where a divisor or a root comes nearest to 0. Two changes that undo each other between two
/// samples are missed.
pub(super) fn find(tree: &Tree, parameters: &[f64]) -> Result<Vec<f64>, Error> {
    let not_finite = |t: f64| {
        let (at, max) = (rounded(t, 4), MAX_VALUE);
        Error::new(ErrorKind::NotFinite { at, max })
    };
    // The largest value, which is the one nearest to a pole, and its time.
    let mut peak = (0.0, 0.0);
    let mut checked = |t: f64| {
        let (value, path) = tree.trace(t, parameters);
        if value.abs() > peak.0 {
            peak = (value.abs(), t);
        }
        value
            .is_finite()
            .then_some(path)
            .ok_or_else(|| not_finite(t))
    };
    checked(0.0)?;
    checked(1.0)?;
    let (mut breaks, max) = (Vec::new(), MAX_BREAKS.min(MAX_WORK / tree.size()));
    let (mut from, mut path) = (APART, checked(APART)?);
    for step in 1..=SAMPLES {
        let to = (f64::from(step) / f64::from(SAMPLES)).min(1.0 - APART);
        while from < to && tree.trace(to, parameters).1 != path {
            let at = boundary(from, to, &|t| tree.trace(t, parameters).1 == path);
            checked(at.next_down())?;
            checked(at)?;
            if breaks.len() == max {
                return Err(Error::new(ErrorKind::TooManyBreaks { max }));
            }
            let plain = rounded(at, 12);
            breaks.push(if (plain - at).abs() < 1e-15 {
                plain
            } else {
                at
            });
            from = at + APART;
            path = checked(from)?;
        }
        checked(to)?;
        from = from.max(to);
    }
    match peak {
        (..=MAX_VALUE, _) if swings_too_fast(tree, parameters) => {
            Err(Error::new(ErrorKind::SwingsTooFast))
        }
        (..=MAX_VALUE, _) => Ok(breaks),
        (_, t) => Err(not_finite(t)),
    }
}

/// Whether it is often steep enough to cross its whole range in two steps. Its values cannot show
/// that, as samples of a fast wave may look like a slow one.
fn swings_too_fast(tree: &Tree, parameters: &[f64]) -> bool {
    const PROBES: u32 = 64;
    // The golden ratio's multiples are in step with no wave.
    let times = || (1..=PROBES).map(|step| (f64::from(step) * GOLDEN_RATIO).fract());
    let values = || times().map(|t| tree.value(t, parameters));
    let range = values().fold(f64::MIN, f64::max) - values().fold(f64::MAX, f64::min);
    let steepest = range.max(SLACK) * f64::from(SAMPLES / 2);
    let steep = times().filter(|t| tree.slope(*t, parameters).abs() > steepest);
    steep.count() > PROBES as usize / 8
}
