//! Jetpack Compose, and the `SpringForce` of Android's views. Their mass is always 1.

use super::line::{Caveat, Line, short};
use super::physics::Spring;

pub(crate) const TITLE: &str = "Jetpack Compose";

pub(super) fn write(spring: Spring) -> Line {
    let [ratio, stiffness, velocity] = [
        spring.ratio(),
        spring.weightless().stiffness,
        spring.velocity,
    ]
    .map(short);
    let mut code = format!("spring(dampingRatio = {ratio}f, stiffness = {stiffness}f)");
    if velocity != 0.0 {
        code = format!("animateTo(target, {code}, initialVelocity = {velocity}f * distance)");
    }
    Line::new(TITLE, code).noting(velocity != 0.0, Caveat::NeedsDistance)
}
