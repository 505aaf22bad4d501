//! Making, evaluating and printing an `Ease`. Its variants are in `named`.

use core::fmt;

use crate::tuned::Tuned;
use crate::{Direction, Ease, Float, Tuning, TuningError};

impl Ease {
    /// CSS's `ease`.
    pub const CSS_EASE: Self = Self::bezier(0.25, 0.1, 0.25, 1.0);
    /// CSS's `ease-in`.
    pub const CSS_EASE_IN: Self = Self::bezier(0.42, 0.0, 1.0, 1.0);
    /// CSS's `ease-out`.
    pub const CSS_EASE_OUT: Self = Self::bezier(0.0, 0.0, 0.58, 1.0);
    /// CSS's `ease-in-out`.
    pub const CSS_EASE_IN_OUT: Self = Self::bezier(0.42, 0.0, 0.58, 1.0);

    /// The share of the travel covered at progress `t`: exactly 0 at 0, and exactly 1 at 1. `t` is
    /// clamped to `0..=1`; NaN counts as 0.
    #[inline(always)]
    #[must_use]
    pub fn value<F: Float>(&self, t: F) -> F {
        F::evaluate(self, F::clamped(t))
    }

    /// Replaces each progress in the slice with its [`value`](Self::value). The results are the
    /// same, and most curves work on several at a time.
    ///
    /// ```
    /// let mut sizes = [0.0_f32, 0.5, 1.0];
    /// kankyu_ease::Ease::QuadOut.apply(&mut sizes);
    /// assert_eq!(sizes, [0.0, 0.75, 1.0]);
    /// ```
    pub fn apply<F: Float>(&self, values: &mut [F]) {
        F::evaluate_all(self, values);
    }

    /// For a spring, its settling time: the seconds that progress 0 to 1 stands for.
    pub const fn natural_seconds(&self) -> Option<f64> {
        match self {
            Self::Tuned(tuned) => tuned.natural_seconds(),
            _ => None,
        }
    }

    /// The parameters of a tuned curve.
    pub const fn tuning(&self) -> Option<Tuning> {
        match self {
            Self::Tuned(tuned) => Some(tuned.tuning()),
            _ => None,
        }
    }

    /// The curve with these parameters, or what is wrong with them. Use it for numbers that come
    /// from a file or a slider.
    ///
    /// ```
    /// use kankyu_ease::{Direction, Ease, Tuning};
    ///
    /// let refused = Ease::tuned(Tuning::Power { direction: Direction::In, exponent: -1.0 });
    /// assert_eq!(refused.unwrap_err().to_string(), "exponent must be from 0.05 to 100.0.");
    /// ```
    pub const fn tuned(tuning: Tuning) -> Result<Self, TuningError> {
        match Tuned::new(tuning) {
            Ok(tuned) => Ok(Self::Tuned(tuned)),
            Err(error) => Err(error),
        }
    }

    #[track_caller]
    const fn tuned_or_panic(tuning: Tuning) -> Self {
        match Self::tuned(tuning) {
            Ok(ease) => ease,
            Err(error) => panic!("{}", error.message()),
        }
    }
}

/// Short forms of [`Ease::tuned`], for numbers written in the source.
///
/// # Panics
///
/// Where that would give an error. In a `const`, the build stops instead, with the same message.
///
/// ```compile_fail,E0080
/// const ENDLESS: kankyu_ease::Ease = kankyu_ease::Ease::spring(100.0, 0.0, 1.0, 0.0);
/// # let _ = ENDLESS;
/// ```
impl Ease {
    /// See [`Tuning::Back`].
    #[track_caller]
    pub const fn back(direction: Direction, overshoot: f64) -> Self {
        Self::tuned_or_panic(Tuning::Back {
            direction,
            overshoot,
        })
    }

    /// See [`Tuning::Elastic`].
    #[track_caller]
    pub const fn elastic(direction: Direction, amplitude: f64, period: f64, decay: f64) -> Self {
        Self::tuned_or_panic(Tuning::Elastic {
            direction,
            amplitude,
            period,
            decay,
        })
    }

    /// See [`Tuning::Power`].
    #[track_caller]
    pub const fn power(direction: Direction, exponent: f64) -> Self {
        Self::tuned_or_panic(Tuning::Power {
            direction,
            exponent,
        })
    }

    /// See [`Tuning::Bezier`].
    #[track_caller]
    pub const fn bezier(x1: f64, y1: f64, x2: f64, y2: f64) -> Self {
        Self::tuned_or_panic(Tuning::Bezier { x1, y1, x2, y2 })
    }

    /// See [`Tuning::Spring`].
    #[track_caller]
    pub const fn spring(stiffness: f64, damping: f64, mass: f64, velocity: f64) -> Self {
        Self::tuned_or_panic(Tuning::Spring {
            stiffness,
            damping,
            mass,
            velocity,
        })
    }

    /// See [`Tuning::TimedSpring`].
    #[track_caller]
    pub const fn timed_spring(duration: f64, bounce: f64, velocity: f64) -> Self {
        Self::tuned_or_panic(Tuning::TimedSpring {
            duration,
            bounce,
            velocity,
        })
    }
}

/// [`Ease::Linear`].
impl Default for Ease {
    fn default() -> Self {
        Self::Linear
    }
}

/// Prints a constant Rust expression, which needs `Ease` and `Direction` in scope.
impl fmt::Debug for Ease {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Ease::")?;
        if let Self::Tuned(tuned) = self {
            return tuned.fmt(f);
        }
        for word in self.name().unwrap_or_default().split('-') {
            for (index, letter) in word.chars().enumerate() {
                let capital = letter.to_ascii_uppercase();
                fmt::Write::write_char(f, if index == 0 { capital } else { letter })?;
            }
        }
        Ok(())
    }
}
