//! Conversion between [`Curve`] and [`Ease`].

use super::Curve;
use super::families::back::BACK;
use super::families::bezier::BEZIER;
use super::families::elastic::ELASTIC;
use super::families::power::POWER;
use super::families::spring::{SPRING, TIMED_SPRING};
use super::family::Family;
use kankyu_ease::{Direction, Ease, Tuning};

impl Curve {
    /// The same curve as an [`Ease`], if there is one. There is none for steps, `linear()`,
    /// offsets, keys, Hermite, Rate, a tuned Bounce, `exact-ends`, or an engine's own variant of a
    /// formula.
    ///
    /// ```
    /// use kankyu::{Curve, Direction, Ease};
    ///
    /// let curve: Curve = "back-out(overshoot=2.5)".parse()?;
    /// assert_eq!(curve.to_ease(), Some(Ease::back(Direction::Out, 2.5)));
    /// assert_eq!(Curve::from(Ease::QuadOut).to_string(), "quad-out");
    /// # Ok::<(), kankyu::Error>(())
    /// ```
    pub fn to_ease(&self) -> Option<Ease> {
        self.named_ease()
            .or_else(|| Ease::tuned(self.tuning()?).ok())
    }

    fn named_ease(&self) -> Option<Ease> {
        let name = match self.direction() {
            Some(direction) => format!("{}-{}", self.family(), direction.name()),
            None => self.family().into(),
        };
        let ease = *Ease::NAMED.iter().find(|ease| ease.name() == Some(&name))?;
        let named = Self::from(ease);
        (named.0.family.is(self.0.family) && named.0.values == self.0.values).then_some(ease)
    }

    fn tuning(&self) -> Option<Tuning> {
        let (family, direction) = (self.0.family, self.0.direction);
        Some(match self.0.values[..] {
            [overshoot] if family.is(&BACK) => Tuning::Back {
                direction,
                overshoot,
            },
            [amplitude, period, decay, 0.0] if family.is(&ELASTIC) => Tuning::Elastic {
                direction,
                amplitude,
                period,
                decay,
            },
            [exponent] if family.is(&POWER) => Tuning::Power {
                direction,
                exponent,
            },
            [x1, y1, x2, y2] if family.is(&BEZIER) => Tuning::Bezier { x1, y1, x2, y2 },
            [stiffness, damping, mass, velocity] if family.is(&SPRING) => Tuning::Spring {
                stiffness,
                damping,
                mass,
                velocity,
            },
            [duration, bounce, velocity] if family.is(&TIMED_SPRING) => Tuning::TimedSpring {
                duration,
                bounce,
                velocity,
            },
            _ => return None,
        })
    }
}

/// Every `Ease` is a curve, with the same values in `f64`.
impl From<Ease> for Curve {
    fn from(ease: Ease) -> Self {
        let curve = match ease.tuning() {
            Some(tuning) => tuned(tuning),
            None => ease.name().and_then(|name| name.parse().ok()),
        };
        curve.expect("an Ease has the names and ranges of curve text")
    }
}

fn tuned(tuning: Tuning) -> Option<Curve> {
    let (family, direction, values): (&Family, _, &[f64]) = match tuning {
        Tuning::Back {
            direction,
            overshoot,
        } => (&BACK, direction, &[overshoot]),
        Tuning::Elastic {
            direction,
            amplitude,
            period,
            decay,
        } => (&ELASTIC, direction, &[amplitude, period, decay, 0.0]),
        Tuning::Power {
            direction,
            exponent,
        } => (&POWER, direction, &[exponent]),
        Tuning::Bezier { x1, y1, x2, y2 } => (&BEZIER, Direction::In, &[x1, y1, x2, y2]),
        Tuning::Spring {
            stiffness,
            damping,
            mass,
            velocity,
        } => (
            &SPRING,
            Direction::In,
            &[stiffness, damping, mass, velocity],
        ),
        Tuning::TimedSpring {
            duration,
            bounce,
            velocity,
        } => (&TIMED_SPRING, Direction::In, &[duration, bounce, velocity]),
        _ => return None,
    };
    Curve::new(family, direction, values.to_vec()).ok()
}
