//! react-spring. Its speeds are in units per millisecond.

use super::line::{Caveat, Line, short, unless_default, velocity_entry};
use super::physics::Spring;

pub(crate) const TITLE: &str = "react-spring";

/// The seconds in one step of its integrator.
pub(crate) const STEP: f64 = 0.001;

/// Its own presets stay within this of the exact motion.
pub(crate) const USUAL_GAP: f64 = 0.01;

pub(super) fn write(spring: Spring) -> Line {
    let code = format!(
        "config: {{ tension: {}, friction: {}{}{} }}",
        short(spring.stiffness),
        short(spring.damping),
        unless_default("mass", spring.mass, 1.0),
        velocity_entry(spring.velocity * STEP)
    );
    let gap = stepping_gap(spring);
    Line::new(TITLE, code)
        .noting(spring.velocity != 0.0, Caveat::NeedsDistance)
        .noting(gap > USUAL_GAP, Caveat::Stepped { gap })
}

/// How far its integrator strays in the first two seconds. Only a quick spring strays far.
pub(crate) fn stepping_gap(spring: Spring) -> f64 {
    let (mut position, mut velocity, mut gap) = (0.0, spring.velocity, 0.0_f64);
    for step in 1..=2000 {
        let force = spring.stiffness * (1.0 - position) - spring.damping * velocity;
        velocity += force / spring.mass * STEP;
        position += velocity * STEP;
        gap = gap.max((position - spring.position(f64::from(step) * STEP)).abs());
    }
    gap.min(1.0)
}
