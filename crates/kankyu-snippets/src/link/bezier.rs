//! Finds whether a few unguarded steps solve a Bézier, in place of the general solver.

use kankyu_ease::formulas::f64::bezier::unguarded_bezier;

use crate::ir::Precision;

/// Where x grows more slowly than this, a step may go astray between two samples.
const LEAST_SLOPE: f64 = 0.1;
/// With more, the general solver is as quick.
const MOST_STEPS: u32 = 4;
const SAMPLES: u32 = 128;

/// The fewest steps that leave an error near the rounding of `precision`.
pub(super) fn steps([x1, y1, x2, y2]: [f64; 4], precision: Precision) -> Option<u32> {
    let tolerance = match precision {
        Precision::Single => 1e-6,
        Precision::Double => 1e-14,
    };
    let is_solved = |steps, sample| {
        let s = f64::from(sample) / f64::from(SAMPLES);
        let r = 1.0 - s;
        let at = |p1, p2| 3.0 * r * s * (r * p1 + s * p2) + s * s * s;
        let slope = 3.0 * (r * r * x1 + 2.0 * r * s * (x2 - x1) + s * s * (1.0 - x2));
        let error = unguarded_bezier(at(x1, x2), x1, y1, x2, y2, steps) - at(y1, y2);
        slope >= LEAST_SLOPE && error.abs() <= tolerance
    };
    (0..=MOST_STEPS).find(|&steps| (0..=SAMPLES).all(|sample| is_solved(steps, sample)))
}

#[cfg(test)]
mod tests {
    use kankyu_ease::formulas::{self, f64::bezier::cubic_bezier};

    use super::*;

    const CURVES: u32 = 1000;

    #[test]
    fn the_steps_are_enough_between_the_samples_too() {
        let (mut random, mut solved) = (fastrand::Rng::with_seed(24), 0);
        for _ in 0..CURVES {
            let [x1, x2] = [random.f64(), random.f64()];
            let [y1, y2] = [random.f64(), random.f64()].map(|share| 3.0 * share - 1.0);
            let handles = [x1, y1, x2, y2];
            let single = steps(handles, Precision::Single);
            let double = steps(handles, Precision::Double);
            solved += u32::from(single.is_some());
            let times = std::iter::repeat_with(|| random.f32()).take(500);
            for t in times.chain([1e-40, 1e-7, 1e-3, 0.999, 1.0 - 1e-7]) {
                let expected = cubic_bezier(t.into(), x1, y1, x2, y2);
                if let Some(steps) = single {
                    let [x1, y1, x2, y2] = handles.map(|handle| handle as f32);
                    let actual = formulas::f32::bezier::unguarded_bezier(t, x1, y1, x2, y2, steps);
                    let error = (f64::from(actual) - expected).abs();
                    assert!(error < 2e-5, "{handles:?} at {t} is {error} off in f32");
                }
                if let Some(steps) = double {
                    let error =
                        (unguarded_bezier(t.into(), x1, y1, x2, y2, steps) - expected).abs();
                    assert!(error < 1e-13, "{handles:?} at {t} is {error} off in f64");
                }
            }
        }
        assert!(solved > CURVES * 3 / 4, "only {solved} are solved");
    }
}
