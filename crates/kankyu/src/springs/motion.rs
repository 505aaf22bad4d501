//! Motion, which was Framer Motion.

use super::{Caveat, Line, Spring, short, unless_default, velocity_entry};

const TITLE: &str = "Motion";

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
