//! React Native Reanimated. It plays a damping ratio above 1 as 1.

use super::line::{Caveat, Line, short, velocity_entry};
use super::physics::Spring;

pub(crate) const TITLE: &str = "Reanimated";

/// With the mass always, as versions 3 and 4 have different defaults.
pub(super) fn write(wanted: Spring) -> Line {
    // On average, a spring lags its target by twice its ratio over its frequency.
    let pace = wanted.frequency() / wanted.ratio();
    let spring = match wanted.is_overdamped() {
        true => Spring::tuned(pace, 1.0).thrown(wanted.velocity),
        false => wanted,
    };
    let code = format!(
        "withSpring(target, {{ stiffness: {}, damping: {}, mass: {}{} }})",
        short(spring.stiffness),
        short(spring.damping),
        short(spring.mass),
        velocity_entry(spring.velocity)
    );
    let times = (1..=200).map(|step| f64::from(step) / (25.0 * pace));
    let gaps = times.map(|seconds| (spring.position(seconds) - wanted.position(seconds)).abs());
    let gap = gaps.fold(0.0, f64::max);
    Line::new(TITLE, code)
        .noting(spring.velocity != 0.0, Caveat::NeedsDistance)
        .noting(spring.velocity < 0.0, Caveat::NoBackwardStart)
        .noting(wanted.is_overdamped(), Caveat::NoOverdamping { gap })
}
