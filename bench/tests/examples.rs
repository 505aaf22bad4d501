//! Runs the page's Rust examples against the real crates.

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
type Example = fn(f32, f32) -> f32;

include!(concat!(env!("OUT_DIR"), "/examples.rs"));

#[test]
fn examples_move_as_shown_and_turn_in_mid_flight() {
    for (host, text, go) in EXAMPLES {
        let curve: kankyu::Curve = text.parse().unwrap();
        let eased = |seconds| curve.value(f64::from(seconds) / 2.0);
        for back in (0..30).map(|step| 0.013 + 0.071 * step as f32) {
            for out in [0.77, 3.0] {
                let (actual, expected) = (go(out, back), eased(out) * (1.0 - eased(back)));
                assert!(
                    (f64::from(actual) - expected).abs() < 2e-5,
                    "{text} for {host} after {out} s and {back} s: {actual}, not {expected}"
                );
            }
        }
    }
}
