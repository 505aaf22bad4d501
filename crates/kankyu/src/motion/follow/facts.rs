//! How a follower behaves.

use std::f64::consts::{LN_2, PI};

use super::{Follower, Rates, Regime, Tuned};

/// The half-lives after which 0.1% of the gap is left: log₂ 1000.
const HALF_LIVES_TO_SETTLE: f64 = 9.965_784_284_662_087;

/// The same in smooth times: the x at which (1 + 2x)·e^(−2x) is 0.001.
const SMOOTH_TIMES_TO_SETTLE: f64 = 4.616_706_738_225_79;

/// How a follower behaves when frames are short.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Facts {
    /// How long after a target of steady speed it passes each point, if it can keep up.
    pub lag_seconds: f64,
    /// How far it passes a target that has jumped, as a share of the jump.
    pub overshoot: f64,
    /// How long after that jump it stays within 0.1% of it.
    pub settle_seconds: f64,
    /// The largest jump for which those two hold: one that its top speed does not slow, and that is
    /// the shortest way round. It is infinite for a follower with neither.
    pub largest_jump: f64,
}

impl Follower {
    /// Its lag, overshoot and time to settle.
    pub fn facts(&self) -> Facts {
        let (lag_seconds, settle_seconds) = match &self.tuned {
            Tuned::Damp(half_life) => (half_life / LN_2, half_life * HALF_LIVES_TO_SETTLE),
            Tuned::SmoothDamp(time) => (*time, time * SMOOTH_TIMES_TO_SETTLE),
            Tuned::Spring(curve, rates) => (
                rates.lag_seconds(),
                curve.natural_seconds().unwrap_or_default(),
            ),
        };
        let unslowed = self
            .max_speed
            .map_or(f64::INFINITY, |max_speed| match self.tuned {
                Tuned::Spring(_, rates) => max_speed / peak_speed(rates),
                _ => max_speed * lag_seconds,
            });
        let swing = self.rates().filter(|r| r.regime == Regime::Swinging);
        Facts {
            lag_seconds,
            overshoot: swing.map_or(0.0, |rates| (-PI * rates.decay / rates.spread).exp()),
            settle_seconds,
            largest_jump: self.wrap.map_or(unslowed, |wrap| unslowed.min(wrap / 2.0)),
        }
    }
}

/// The fastest that a spring goes after a jump of 1.
fn peak_speed(rates: Rates) -> f64 {
    let seconds = match rates.regime {
        Regime::Swinging => (rates.spread / rates.stiffness.sqrt()).min(1.0).asin() / rates.spread,
        Regime::Creeping => (rates.drag / rates.decay).ln() / (2.0 * rates.spread),
        Regime::Critical | Regime::SmoothDamp => 1.0 / rates.decay,
    };
    rates.frame(seconds)(0.0, 0.0, 1.0).1
}
