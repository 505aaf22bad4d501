//! Tuned curves: their parameters are checked once, and what depends only on those is worked out
//! beforehand.

mod bezier;
mod elastic;
mod evaluate;

use core::fmt;

pub(crate) use bezier::Bezier;
pub(crate) use elastic::Elastic;
pub(crate) use evaluate::evaluate_tuned;

use crate::oscillator::{Motion, Oscillator};
use crate::{Direction, Tuning, TuningError};

/// A [`Tuning`] that has been checked and made ready to evaluate, inside an
/// [`Ease`](crate::Ease).
#[derive(Clone, Copy, PartialEq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(try_from = "Tuning", into = "Tuning")
)]
pub struct Tuned(pub(crate) Prepared);

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Prepared {
    Back(Direction, f64),
    Elastic(Direction, Elastic),
    Power(Direction, f64),
    Bezier(Bezier),
    Spring(Tuning, Motion),
}

/// Returns an error unless each named variable is in its range.
macro_rules! check {
    ($($name:ident in $min:literal ..= $max:literal),*) => {$(
        if !matches!($name, $min..=$max) {
            return Err(TuningError(concat!(
                stringify!($name), " must be from ", $min, " to ", $max, "."
            )));
        }
    )*};
}

impl Tuned {
    pub(crate) const fn new(tuning: Tuning) -> Result<Self, TuningError> {
        let oscillator = match tuning {
            Tuning::Back {
                direction,
                overshoot,
            } => {
                check!(overshoot in 0.0..=100.0);
                return Ok(Self(Prepared::Back(direction, overshoot)));
            }
            Tuning::Elastic {
                direction,
                amplitude,
                period,
                decay,
            } => {
                check!(amplitude in 1.0..=20.0, period in 0.02..=10.0, decay in 0.5..=500.0);
                let elastic = Elastic::new(amplitude, period, decay);
                return Ok(Self(Prepared::Elastic(direction, elastic)));
            }
            Tuning::Power {
                direction,
                exponent,
            } => {
                check!(exponent in 0.05..=100.0);
                return Ok(Self(Prepared::Power(direction, exponent)));
            }
            Tuning::Bezier { x1, y1, x2, y2 } => {
                check!(x1 in 0.0..=1.0, y1 in -100.0..=100.0);
                check!(x2 in 0.0..=1.0, y2 in -100.0..=100.0);
                return Ok(Self(Prepared::Bezier(Bezier::new(x1, y1, x2, y2))));
            }
            Tuning::Spring {
                stiffness,
                damping,
                mass,
                velocity,
            } => {
                check!(stiffness in 0.1..=100_000.0, damping in 0.0..=10_000.0);
                check!(mass in 0.01..=1000.0, velocity in -1000.0..=1000.0);
                Oscillator::physical(stiffness, damping, mass, velocity)
            }
            Tuning::TimedSpring {
                duration,
                bounce,
                velocity,
            } => {
                check!(duration in 0.01..=100.0, bounce in -0.99..=1.0);
                check!(velocity in -1000.0..=1000.0);
                Oscillator::timed(duration, bounce, velocity)
            }
        };
        match oscillator.motion() {
            Some(motion) => Ok(Self(Prepared::Spring(tuning, motion))),
            None if oscillator.swings() => Err(TuningError(
                "This spring never settles. Give it more damping or less bounce.",
            )),
            None => Err(TuningError(
                "This spring never settles. Give it less damping or more stiffness.",
            )),
        }
    }

    pub(crate) const fn tuning(&self) -> Tuning {
        match self.0 {
            Prepared::Back(direction, overshoot) => Tuning::Back {
                direction,
                overshoot,
            },
            Prepared::Elastic(direction, elastic) => Tuning::Elastic {
                direction,
                amplitude: elastic.amplitude,
                period: elastic.period,
                decay: elastic.decay,
            },
            Prepared::Power(direction, exponent) => Tuning::Power {
                direction,
                exponent,
            },
            Prepared::Bezier(Bezier {
                handles: [x1, y1, x2, y2],
                ..
            }) => Tuning::Bezier { x1, y1, x2, y2 },
            Prepared::Spring(tuning, _) => tuning,
        }
    }

    pub(crate) const fn natural_seconds(&self) -> Option<f64> {
        match self.0 {
            Prepared::Spring(_, motion) => Some(motion.seconds),
            _ => None,
        }
    }
}

impl TryFrom<Tuning> for Tuned {
    type Error = TuningError;

    fn try_from(tuning: Tuning) -> Result<Self, TuningError> {
        Self::new(tuning)
    }
}

impl From<Tuned> for Tuning {
    fn from(tuned: Tuned) -> Self {
        tuned.tuning()
    }
}

/// Prints the call that makes it, such as `back(Direction::Out, 2.0)`.
impl fmt::Debug for Tuned {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (function, direction, numbers): (_, _, &[f64]) = match self.tuning() {
            Tuning::Back {
                direction,
                overshoot,
            } => ("back", Some(direction), &[overshoot]),
            Tuning::Elastic {
                direction,
                amplitude,
                period,
                decay,
            } => ("elastic", Some(direction), &[amplitude, period, decay]),
            Tuning::Power {
                direction,
                exponent,
            } => ("power", Some(direction), &[exponent]),
            Tuning::Bezier { x1, y1, x2, y2 } => ("bezier", None, &[x1, y1, x2, y2]),
            Tuning::Spring {
                stiffness,
                damping,
                mass,
                velocity,
            } => ("spring", None, &[stiffness, damping, mass, velocity]),
            Tuning::TimedSpring {
                duration,
                bounce,
                velocity,
            } => ("timed_spring", None, &[duration, bounce, velocity]),
        };
        write!(f, "{function}(")?;
        if let Some(direction) = direction {
            write!(f, "Direction::{}, ", direction.title())?;
        }
        // `{:?}` would add the `.0` itself, but it links a second float printer into the page.
        for (index, &number) in numbers.iter().enumerate() {
            let comma = if index == 0 { "" } else { ", " };
            let whole = f64::from(number as i32) == number;
            write!(f, "{comma}{number}{}", if whole { ".0" } else { "" })?;
        }
        f.write_str(")")
    }
}
