//! Motion, which was Framer Motion.

use super::line::{Caveat, Line, short, unless_default, velocity_entry};
use super::physics::Spring;

pub(crate) const TITLE: &str = "Motion";

pub(super) fn write(spring: Spring) -> Line {
    let code = format!(
        "{{ type: \"spring\", stiffness: {}, damping: {}{}{} }}",
        short(spring.stiffness),
        short(spring.damping),
        unless_default("mass", spring.mass, 1.0),
        velocity_entry(spring.velocity)
    );
    Line::new(TITLE, code).noting(spring.velocity != 0.0, Caveat::NeedsDistance)
}
