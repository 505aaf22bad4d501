//! The facts of a curve that goes out and comes back.

/// A curve has settled once it stays within this share of the travel from its target.
pub(crate) const SETTLED: f64 = kankyu_ease::oscillator::SETTLED;

/// Differences below this share of the travel are rounding, not motion.
pub(crate) const NOISE: f64 = 1e-9;

/// A later swing must be larger by this much to take the peak from an equal one.
const TIE: f64 = 1e-12;

/// What a curve does that ends where it starts. It is still from its
/// [`settling_time`](crate::Facts::settling_time).
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Excursion {
    /// Its farthest distance from the start; negative if that is below it.
    pub peak: f64,
    /// When it first gets there.
    pub peak_time: f64,
    /// How far it goes to the other side; 0 if it does not.
    pub rebound: f64,
    /// How often it swings out by more than 0.001, to either side.
    pub swings: usize,
    /// The size of the last of those swings.
    pub last_swing: f64,
}

impl Excursion {
    /// `points` are an outline, with values measured from the curve's start.
    pub(crate) fn of(points: &[(f64, f64)]) -> Self {
        let (mut peak_time, mut peak) = (0.0, 0.0_f64);
        let (mut swings, mut last_swing, mut side) = (0, 0.0_f64, 0.0);
        for &(t, value) in points {
            if value.abs() > peak.abs() + TIE {
                (peak_time, peak) = (t, value);
            }
            if value.abs() <= SETTLED {
                side = 0.0;
            } else if value.signum() == side {
                last_swing = last_swing.max(value.abs());
            } else {
                (swings, last_swing, side) = (swings + 1, value.abs(), value.signum());
            }
        }
        let (low, high) = extent(points);
        Self {
            peak,
            peak_time,
            rebound: past(if peak < 0.0 { high } else { -low }),
            swings,
            last_swing,
        }
    }
}

pub(crate) fn past(distance: f64) -> f64 {
    if distance > NOISE { distance } else { 0.0 }
}

/// The least and greatest value among the points.
pub(crate) fn extent(points: &[(f64, f64)]) -> (f64, f64) {
    let widen = |(low, high): (f64, f64), point: &(f64, f64)| (low.min(point.1), high.max(point.1));
    points
        .iter()
        .fold((f64::INFINITY, f64::NEG_INFINITY), widen)
}
