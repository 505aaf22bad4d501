//! One spring in its two spellings: by its physics, and by how it feels.

use std::f64::consts::TAU;

use super::Curve;
use super::families::spring::{SPRING, TIMED_SPRING};
use crate::number::rounded;
use kankyu_ease::Direction;

/// A converted parameter has this many digits, which moves the curve by far less than a pixel.
const DIGITS: i32 = 5;

impl Curve {
    /// The same spring as `spring(duration, bounce)`. `None` if this is no spring, or if those
    /// parameters cannot hold it.
    pub fn spring_by_feel(&self) -> Option<Self> {
        if self.0.family.is(&TIMED_SPRING) {
            return Some(self.clone());
        }
        let (stiffness, mass) = (self.get("stiffness")?, self.get("mass")?);
        let ratio = self.get("damping")? / (2.0 * (stiffness * mass).sqrt());
        let bounce = if ratio > 1.0 {
            1.0 / ratio - 1.0
        } else {
            1.0 - ratio
        };
        let duration = TAU * (mass / stiffness).sqrt();
        // Near 1, what matters is the little that is missing from it.
        let bounce = (bounce * 1e6).round() / 1e6;
        let values = vec![rounded(duration, DIGITS), bounce, self.get("velocity")?];
        Self::new(&TIMED_SPRING, Direction::In, values).ok()
    }

    /// The same spring as `spring(stiffness, damping, mass)`. `None` if this is no spring, or if
    /// those parameters cannot hold it.
    pub fn spring_by_physics(&self) -> Option<Self> {
        if self.0.family.is(&SPRING) {
            return Some(self.clone());
        }
        let (frequency, bounce) = (TAU / self.get("duration")?, self.get("bounce")?);
        let ratio = if bounce < 0.0 {
            1.0 / (1.0 + bounce)
        } else {
            1.0 - bounce
        };
        let [stiffness, damping] =
            [frequency * frequency, 2.0 * ratio * frequency].map(|value| rounded(value, DIGITS));
        Self::new(
            &SPRING,
            Direction::In,
            vec![stiffness, damping, 1.0, self.get("velocity")?],
        )
        .ok()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Apple documents `Spring(duration: 0.5, bounce: 0.3)` as mass 1, stiffness 157.9, damping 17.6.
    #[test]
    fn it_converts_as_swiftui_does() {
        let timed: Curve = "spring(duration=0.5, bounce=0.3)".parse().unwrap();
        let physical = timed.spring_by_physics().unwrap();
        assert_eq!(
            physical.to_string(),
            "spring(stiffness=157.91, damping=17.593)"
        );
        assert_eq!(Curve::default().spring_by_feel(), None);
    }

    #[test]
    fn both_spellings_move_alike() {
        let mut random = fastrand::Rng::with_seed(3);
        for _ in 0..200 {
            let (stiffness, damping, mass) =
                (random.u32(10..600), random.u32(2..60), random.u32(1..5));
            let text = format!(
                "spring(stiffness={stiffness}, damping={damping}, mass={mass}, velocity=2)"
            );
            let spring: Curve = text.parse().unwrap();
            let timed = spring.spring_by_feel().unwrap();
            for other in [timed.spring_by_physics().unwrap(), timed] {
                let at = |curve: &Curve, seconds: f64| {
                    curve.value(seconds / curve.natural_seconds().unwrap())
                };
                for seconds in [0.05, 0.2, 0.5] {
                    assert!(
                        (at(&spring, seconds) - at(&other, seconds)).abs() < 2e-3,
                        "{text}: {other}"
                    );
                }
            }
        }
    }
}
