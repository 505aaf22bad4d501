//! Runs the page's Rust examples against the real crates.

use kankyu::Property;

/// The part of Bevy's prelude that the examples use, from the crates that it comes from.
mod bevy {
    pub mod prelude {
        pub use bevy_curve::prelude::*;
        pub use bevy_math::prelude::*;
    }
}

/// The small crate, as the large one re-exports it.
mod kankyu_ease {
    pub use kankyu::{Direction, Ease, Tween};
}

/// Where a mover is after so many seconds on its way out, and then so many on its way back.
type Go = fn(f32, f32) -> f32;

/// The host, and the motion's text.
type Example = (&'static str, &'static str, Go);

include!(concat!(env!("OUT_DIR"), "/examples.rs"));

#[test]
fn examples_move_as_shown_and_turn_in_mid_flight() {
    for &(host, text, go) in EXAMPLES {
        let motion: kankyu::Motion = text.parse().unwrap();
        let (curve, effect, (from, to)) = (&motion.curve, motion.effect, motion.range());
        let axes = curve.axes().filter(|_| effect.property == Property::Move);
        let size = (from.abs() + to.abs()) * if axes.is_some() { 7.0 } else { 1.0 };
        let kept = |value: f64| match effect.property {
            Property::Fade => value.clamp(0.0, 1.0),
            _ => value,
        };
        for back in (0..30).map(|step| 0.013 + 0.071 * step as f32) {
            for out in [0.77, 3.0] {
                let (phase, value) = (motion.phase(back.into()), motion.value(back.into()));
                let expected = match &axes {
                    Some([_, y, roll]) => {
                        value
                            + 2.0 * effect.offset_strength() * phase.share(y)
                            + 4.0 * effect.roll.unwrap_or(0.0) * phase.share(roll)
                    }
                    None if curve.is_offset() || effect.has_range(curve) => value,
                    None => kept(motion.value(out.into()) * (1.0 - phase.share(curve))),
                };
                let actual = go(out, back);
                assert!(
                    (f64::from(actual) - expected).abs() < 2e-5 * size,
                    "{text} for {host} after {out} s and {back} s: {actual}, not {expected}"
                );
            }
        }
    }
}
