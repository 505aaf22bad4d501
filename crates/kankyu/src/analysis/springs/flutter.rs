//! Flutter.

use super::line::{Line, short};
use super::physics::Spring;

pub(crate) const TITLE: &str = "Flutter";

/// At mass 1, because releases before 2025 got a swinging spring of any other mass wrong.
pub(super) fn write(spring: Spring) -> Line {
    let spring = spring.weightless();
    let [stiffness, damping, velocity] =
        [spring.stiffness, spring.damping, spring.velocity].map(short);
    let mut code =
        format!("const SpringDescription(mass: 1, stiffness: {stiffness}, damping: {damping})");
    if velocity != 0.0 {
        code = format!("SpringSimulation({code}, 0, 1, {velocity})");
    }
    Line::new(TITLE, code)
}
