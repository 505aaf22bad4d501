//! A library's formula that is no family's, as a keyed curve.

use super::{Note, Reading};
use crate::curve::keys;
use crate::error::Error;
use crate::keyframe::Key;
use crate::number::rounded;

/// A span is halved until it is this close to the formula, or is this short.
const TOLERANCE: f64 = 5e-4;
const SHORTEST_SPAN: f64 = 1.0 / 512.0;

/// Slopes are measured over this much time.
const STEP: f64 = 1e-6;

/// Keys that follow `formula`, with a note of how closely.
pub(super) fn sampled(
    dialect: &'static str,
    formula: &dyn Fn(f64) -> f64,
) -> Result<Reading, Error> {
    let tidy = |number: f64| (number * 1e5).round() / 1e5 + 0.0;
    let key = |time: f64| {
        // Many formulas have a special case at each end, so slopes are taken just inside.
        let inside = time.clamp(2.0 * STEP, 1.0 - 2.0 * STEP);
        let slope = (formula(inside + STEP) - formula(inside - STEP)) / (2.0 * STEP);
        let slope = tidy(slope.clamp(-1000.0, 1000.0));
        Key::new(time, tidy(formula(time)), slope, slope)
    };
    let (mut done, mut ahead, mut worst) = (vec![key(0.0)], vec![key(1.0)], 0.0_f64);
    while let Some(&to) = ahead.last() {
        let from = done[done.len() - 1];
        let length = to.time - from.time;
        let times = (1..11).map(|step| from.time + length * f64::from(step) / 11.0);
        let gaps = times.map(|t| (kankyu_ease::keyed(&[from, to], t) - formula(t)).abs());
        let gap = gaps.fold(0.0, f64::max);
        if gap > TOLERANCE && length > SHORTEST_SPAN {
            ahead.push(key(from.time + length / 2.0));
        } else {
            worst = worst.max(gap);
            done.extend(ahead.pop());
        }
    }
    let mut reading = Reading::new(dialect, keys::curve(&done)?);
    let bound = rounded(1.2 * worst.max(1e-5), 2);
    reading.notes.push(Note::Approximate(bound));
    Ok(reading)
}
