//! The spring that every dialect converts to and from.

use std::f64::consts::TAU;

use crate::curve::Curve;
use crate::curve::families::spring::{SPRING, TIMED_SPRING};
use crate::error::Error;
use crate::number::rounded;
use kankyu_ease::Direction;

/// A duration this near a spring's own is that one, rounded.
const SAME_PACE: f64 = 1e-3;

#[derive(Clone, Copy)]
pub(crate) struct Spring {
    pub stiffness: f64,
    pub damping: f64,
    pub mass: f64,
    /// In travels per second.
    pub velocity: f64,
}

impl Spring {
    /// From rest, at mass 1. The frequency is in radians per second.
    pub fn tuned(frequency: f64, ratio: f64) -> Self {
        Self {
            stiffness: frequency * frequency,
            damping: 2.0 * ratio * frequency,
            mass: 1.0,
            velocity: 0.0,
        }
    }

    /// As SwiftUI and Flutter mean a duration and a bounce.
    pub fn timed(seconds: f64, bounce: f64) -> Self {
        Self::tuned(TAU / seconds, ratio_of(bounce))
    }

    /// The spring that moves as `curve` does when it is played over `seconds`.
    pub fn of(curve: &Curve, seconds: f64) -> Option<Self> {
        let pace = curve.natural_seconds()? / seconds;
        let is_changed = pace.is_normal() && pace > 0.0 && (pace - 1.0).abs() > SAME_PACE;
        let pace = if is_changed { pace } else { 1.0 };
        let own = match curve.get("bounce") {
            Some(bounce) => Self::timed(curve.get("duration")?, bounce),
            None => Self {
                stiffness: curve.get("stiffness")?,
                damping: curve.get("damping")?,
                mass: curve.get("mass")?,
                velocity: 0.0,
            },
        };
        Some(own.thrown(curve.get("velocity")?).paced(pace))
    }

    /// The same motion, played `pace` times as fast.
    pub fn paced(self, pace: f64) -> Self {
        Self {
            stiffness: self.stiffness * pace * pace,
            damping: self.damping * pace,
            mass: self.mass,
            velocity: self.velocity * pace,
        }
    }

    /// As `spring(stiffness, damping, mass)`, if those can hold it.
    pub fn by_physics(self) -> Result<Curve, Error> {
        let values = [self.stiffness, self.damping, self.mass, self.velocity];
        let values = values.map(|value| rounded(value, 6)).to_vec();
        Curve::new(&SPRING, Direction::In, values)
    }

    /// As `spring(duration, bounce)`, if those can hold it.
    pub fn by_feel(self) -> Result<Curve, Error> {
        let duration = rounded(TAU / self.frequency(), 6);
        let values = vec![duration, bounce_of(self.ratio(), 6), self.velocity];
        Curve::new(&TIMED_SPRING, Direction::In, values)
    }

    /// As a library plays it that has no overdamped springs.
    pub fn at_most_critical(self) -> Self {
        let damping = self.damping / self.ratio().max(1.0);
        Self { damping, ..self }
    }

    pub fn thrown(self, velocity: f64) -> Self {
        Self { velocity, ..self }
    }

    /// Undamped, in radians per second.
    pub fn frequency(self) -> f64 {
        (self.stiffness / self.mass).sqrt()
    }

    pub fn ratio(self) -> f64 {
        self.damping / (2.0 * (self.stiffness * self.mass).sqrt())
    }

    /// By more than rounding could cause.
    pub fn is_overdamped(self) -> bool {
        self.ratio() > 1.001
    }

    /// The same motion at mass 1.
    pub fn weightless(self) -> Self {
        Self::tuned(self.frequency(), self.ratio()).thrown(self.velocity)
    }

    /// The share of the travel covered after `seconds`.
    pub fn position(self, seconds: f64) -> f64 {
        let (frequency, decay) = (self.frequency(), self.damping / (2.0 * self.mass));
        let oscillator = kankyu_ease::oscillator::Oscillator::new(frequency, decay, self.velocity);
        let (spread, lead) = (oscillator.spread, decay - self.velocity);
        let angle = spread * seconds;
        1.0 - if angle < 1e-6 {
            (-decay * seconds).exp() * (1.0 + lead * seconds)
        } else if oscillator.swings() {
            (-decay * seconds).exp() * (angle.cos() + lead / spread * angle.sin())
        } else {
            let mode = |sign: f64| {
                (1.0 + sign * lead / spread) * (sign * angle - decay * seconds).exp() / 2.0
            };
            mode(1.0) + mode(-1.0)
        }
    }
}

/// The damping ratio that a bounce from -1 to 1 stands for.
pub(crate) fn ratio_of(bounce: f64) -> f64 {
    if bounce < 0.0 {
        1.0 / (1.0 + bounce)
    } else {
        1.0 - bounce
    }
}

/// The reverse. Near either end what matters is the little that is missing, so that keeps its
/// `digits`.
pub(crate) fn bounce_of(ratio: f64, digits: i32) -> f64 {
    let bounce = match ratio {
        1.0.. => rounded(1.0 / ratio, digits) - 1.0,
        _ => 1.0 - rounded(ratio, digits),
    };
    (bounce * 1e9).round() / 1e9 + 0.0
}
