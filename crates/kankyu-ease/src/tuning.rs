use core::fmt;

use crate::Direction;

/// The parameters of a tunable curve, as plain data. [`Ease::tuned`](crate::Ease::tuned) checks
/// them. Names, ranges and meanings are those of curve text.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
#[non_exhaustive]
pub enum Tuning {
    /// Pulls past one end, and comes back.
    Back {
        /// Which end is eased.
        direction: Direction,
        /// How hard it pulls, from 0 to 100. The classic 1.70158 passes the end by 10%.
        overshoot: f64,
    },
    /// Swings about one end.
    Elastic {
        /// Which end is eased.
        direction: Direction,
        /// How wide it swings, from 1 (the classic) to 20.
        amplitude: f64,
        /// One swing's share of the duration, from 0.02 to 10. The classic is 0.3, and 0.45 for
        /// `InOut`.
        period: f64,
        /// How many times the swings halve, from 0.5 to 500. The classic is 10.
        decay: f64,
    },
    /// Progress raised to a power.
    Power {
        /// Which end is eased.
        direction: Direction,
        /// From 0.05 to 100: 1 is linear, 2 is Quad and 3 is Cubic.
        exponent: f64,
    },
    /// CSS's `cubic-bezier()`.
    Bezier {
        /// The first handle's time, from 0 to 1.
        x1: f64,
        /// The first handle's height, from -100 to 100.
        y1: f64,
        /// The second handle's time, from 0 to 1.
        x2: f64,
        /// The second handle's height, from -100 to 100.
        y2: f64,
    },
    /// A mass on a damped spring, over the [time](crate::Ease::natural_seconds) that it takes to
    /// settle within 0.1% of the travel. That may be at most 100,000 s.
    Spring {
        /// How hard it pulls, from 0.1 to 100,000.
        stiffness: f64,
        /// Its friction, from 0 to 10,000.
        damping: f64,
        /// From 0.01 to 1,000.
        mass: f64,
        /// Its speed at the start in travels per second, from -1,000 to 1,000.
        velocity: f64,
    },
    /// The same spring, tuned by how it looks.
    TimedSpring {
        /// About how long it seems to take in seconds, from 0.01 to 100.
        duration: f64,
        /// From -0.99 to 1: at 0 it does not overshoot, and near 1 it wobbles on and on.
        bounce: f64,
        /// Its speed at the start in travels per second, from -1,000 to 1,000.
        velocity: f64,
    },
}

/// Why a [`Tuning`] was refused. It prints as a sentence that names the parameter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TuningError(pub(crate) &'static str);

impl TuningError {
    pub(crate) const fn message(self) -> &'static str {
        self.0
    }
}

impl fmt::Display for TuningError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0)
    }
}

impl core::error::Error for TuningError {}
