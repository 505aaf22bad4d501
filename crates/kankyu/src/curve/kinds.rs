//! Which family a curve is of. An engine's variant counts as the family that it stands for.

use super::Curve;
use super::engines::bevy::SQUARED_ELASTIC;
use super::families::bezier::BEZIER;
use super::families::elastic::ELASTIC;
use super::families::keyed::KEYED;
use super::families::offsets::SHAKE;
use super::families::spring::SPRING;
use super::families::steps::STEPS;
use super::family::Family;

impl Curve {
    /// Whether it is `keys()`.
    ///
    /// ```
    /// let curve = |text: &str| text.parse::<kankyu::Curve>().unwrap();
    /// assert!(curve("keys").is_keyed() && !curve("linear(0, 1)").is_keyed());
    /// assert!(curve("ease").is_bezier() && curve("flutter:Cubic").is_bezier());
    /// assert!(curve("shake").is_shake() && !curve("punch").is_shake());
    /// assert!(curve("spring(duration=1)").is_spring() && curve("step-end").is_steps());
    /// assert!(curve("back-in").is_same_family(&curve("dotween:Ease.OutBack")));
    /// ```
    pub fn is_keyed(&self) -> bool {
        self.stands_for(&KEYED)
    }

    /// Whether it is a `shake`.
    pub fn is_shake(&self) -> bool {
        self.stands_for(&SHAKE)
    }

    /// Whether it is a `cubic-bezier()`, or a name for one such as `ease`.
    pub fn is_bezier(&self) -> bool {
        self.stands_for(&BEZIER)
    }

    /// Whether it is a `spring`, however that is tuned.
    pub fn is_spring(&self) -> bool {
        self.stands_for(&SPRING)
    }

    /// Whether it is `steps()`.
    pub fn is_steps(&self) -> bool {
        self.stands_for(&STEPS)
    }

    /// Whether the two have one [`family`](Self::family), in any direction, tuning and engine.
    pub fn is_same_family(&self, other: &Self) -> bool {
        self.stands_for(other.0.family)
    }

    /// Whether it is the classic Elastic or any engine's.
    pub(crate) fn is_elastic(&self) -> bool {
        self.stands_for(&ELASTIC) || self.stands_for(&SQUARED_ELASTIC)
    }

    pub(crate) fn stands_for(&self, family: &Family) -> bool {
        self.0.family.name == family.name
    }
}
