//! Guessing a spring from a curve's swings. A blind search does not find one that swings often,
//! because a spring that is half a swing out looks no nearer than any other.

use std::f64::consts::{PI, TAU};

use crate::curve::Curve;
use crate::solve::boundary;

/// Later swings are too small to time well.
const LATEST: f64 = 0.4;

/// How a curve swings about its target. Times are progress.
struct Swings {
    /// When it first passes the target.
    first_crossing: f64,
    /// The time from one crossing to the next.
    half_period: f64,
    /// The logarithm of how much smaller each peak is than the last.
    decrement: f64,
}

impl Swings {
    fn of(curve: &Curve) -> Option<Self> {
        let left = |t: f64| 1.0 - curve.value(t);
        let crossing = |from: f64, to: f64| {
            let short = left(from) > 0.0;
            ((left(to) > 0.0) != short).then(|| boundary(from, to, &|t| (left(t) > 0.0) == short))
        };
        // The third crossing is at least half as late again as the second, so no step holds both.
        let times = std::iter::successors(Some(1e-7), |t| Some(t * 1.3));
        let mut crossings = times
            .take_while(|t| *t < LATEST)
            .filter_map(|t| crossing(t, t * 1.3));
        let first_crossing = crossings.next()?;
        let (mut half_period, mut count) = (crossings.next()? - first_crossing, 1.0);
        // Each measurement says where to look for a crossing twice as far on.
        for _ in 0..24 {
            let expected = first_crossing + 2.0 * count * half_period;
            let found = crossing(expected - half_period / 2.0, expected + half_period / 2.0);
            let Some(at) = found.filter(|at| *at < LATEST) else {
                break;
            };
            count *= 2.0;
            half_period = (at - first_crossing) / count;
        }
        let peak = |index: f64| left(first_crossing + (index + 0.5) * half_period).abs();
        Some(Self {
            first_crossing,
            half_period,
            decrement: (peak(0.0) / peak(count)).ln() / count,
        })
    }

    /// `spring`, in its own spelling, with the damping and velocity that give these swings.
    fn spring(&self, spring: &Curve, decrement: f64) -> Option<Curve> {
        let ratio = decrement / decrement.hypot(PI);
        let (natural, damped) = match spring.get("duration") {
            Some(duration) => (TAU / duration, spring.with("bounce", 1.0 - ratio)),
            None => {
                let mass = spring.get("mass")?;
                let natural = (spring.get("stiffness")? / mass).sqrt();
                (
                    natural,
                    spring.with("damping", 2.0 * ratio * natural * mass),
                )
            }
        };
        let phase = PI * self.first_crossing / self.half_period;
        let velocity = natural * (ratio + (1.0 - ratio * ratio).sqrt() / phase.tan());
        damped.ok()?.with("velocity", velocity).ok()
    }
}

/// Tunings of `spring` that swing as `curve` does; none if it does not swing.
pub(super) fn springs_like(curve: &Curve, spring: &Curve) -> Vec<Curve> {
    let Some(swings) = spring.natural_seconds().and_then(|_| Swings::of(curve)) else {
        return Vec::new();
    };
    // A spring's settling time moves by half a swing at a time, which descent cannot cross. So
    // there are guesses on either side too.
    let guess = |side: i32| {
        let scale = 1.0 + f64::from(side) * swings.half_period / 2.0;
        swings.spring(spring, swings.decrement * scale)
    };
    (-3..=3).filter_map(guess).collect()
}
