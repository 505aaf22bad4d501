//! The inverse of a curve, which may swing to and fro.

use crate::Ease;
use crate::functions::smootherstep;

/// At least twenty for each swing of the quickest elastic.
const SAMPLES: u32 = 4096;
/// Enough to narrow two samples' span to the precision of `f64`, by thirds.
const REFINEMENTS: u32 = 80;
/// A peak this near to the value touches it, as a bounce touches 1.
const TOUCHING: f64 = 1e-12;

impl Ease {
    /// The progress at which the curve first reaches or passes `share`, if it ever does. Multiply
    /// it by the duration for the time of a sound or a hit.
    ///
    /// It evaluates the curve some thousands of times, so keep the answer.
    ///
    /// ```
    /// use kankyu_ease::Ease;
    ///
    /// let first_landing = Ease::BounceOut.first_reaches(1.0).unwrap();
    /// assert!((first_landing - 1.0 / 2.75).abs() < 1e-9);
    /// assert_eq!(Ease::QuadOut.first_reaches(1.1), None);
    /// ```
    pub fn first_reaches(&self, share: f64) -> Option<f64> {
        if share == 0.0 {
            return Some(0.0);
        }
        let excess = |t: f64| (self.value(t) - share) * share.signum();
        let [mut earlier, mut latest] = [(0.0, excess(0.0)); 2];
        for sample in 1..=SAMPLES {
            // Samples crowd at the ends, where springs and Béziers can turn most sharply.
            let t = smootherstep(f64::from(sample) / f64::from(SAMPLES));
            let here = excess(t);
            if earlier.1 <= latest.1 && latest.1 > here {
                let top = peak(&excess, earlier.0, t);
                if excess(top) >= -TOUCHING {
                    return Some(crossing(&excess, earlier.0, top));
                }
            }
            if here >= 0.0 {
                return Some(crossing(&excess, latest.0, t));
            }
            (earlier, latest) = (latest, (t, here));
        }
        None
    }
}

/// Where a function with one peak between `low` and `high` is highest.
fn peak(function: &dyn Fn(f64) -> f64, mut low: f64, mut high: f64) -> f64 {
    for _ in 0..REFINEMENTS {
        let third = (high - low) / 3.0;
        if function(low + third) < function(high - third) {
            low += third;
        } else {
            high -= third;
        }
    }
    high
}

/// Where a rising function stops being negative, or `high` if it never does.
fn crossing(function: &dyn Fn(f64) -> f64, mut low: f64, mut high: f64) -> f64 {
    for _ in 0..REFINEMENTS {
        let middle = low.midpoint(high);
        if function(middle) < 0.0 {
            low = middle;
        } else {
            high = middle;
        }
    }
    high
}
