//! The distance between two curves.

use super::Curve;

/// Only `steps` can have this many breaks, and its are all alike.
const MAX_BREAKS: usize = 2001;

impl Curve {
    /// The largest distance between two curves at any one time, as a share of the travel. It is
    /// sampled at 512 even steps, closer near the ends, and either side of each break. Of more
    /// than 2,000 steps, an even selection is sampled.
    pub fn gap(&self, other: &Self) -> f64 {
        let even = (0..=512).map(|step| f64::from(step) / 512.0);
        let ends = [1e-9, 1e-6, 1e-4, 1e-3]
            .into_iter()
            .flat_map(|t| [t, 1.0 - t]);
        let breaks = [self.breaks(), other.breaks()]
            .into_iter()
            .flat_map(|breaks| breaks.iter().step_by(1 + breaks.len() / MAX_BREAKS))
            .flat_map(|t| [t - 1e-9, t + 1e-9]);
        let gap = |t| (self.value(t) - other.value(t)).abs();
        even.chain(ends).chain(breaks).map(gap).fold(0.0, f64::max)
    }
}
