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
type Go = fn(f32, f32) -> f32;

/// The host, the curve, whether it moves a position, the delay and the loop.
type Example = (&'static str, &'static str, bool, f64, &'static str, Go);

include!(concat!(env!("OUT_DIR"), "/examples.rs"));

#[test]
fn examples_move_as_shown_and_turn_in_mid_flight() {
    for &(host, text, moves, delay, looping, go) in EXAMPLES {
        let curve: kankyu::Curve = text.parse().unwrap();
        let timing = kankyu::Timing::new(delay, looping.parse().unwrap()).unwrap();
        let progress = |seconds| timing.progress(f64::from(seconds), 2.0);
        let eased = |seconds| curve.value(progress(seconds));
        let axes = curve.axes().filter(|_| moves);
        let size = if axes.is_some() { 1.0 + 2.0 + 4.0 } else { 1.0 };
        for back in (0..30).map(|step| 0.013 + 0.071 * step as f32) {
            for out in [0.77, 3.0] {
                let expected = match &axes {
                    Some(axes) => {
                        let [x, y, roll] = axes.each_ref().map(|axis| axis.value(progress(back)));
                        x + 2.0 * y + 4.0 * roll
                    }
                    None if curve.is_offset() => eased(back),
                    None => eased(out) * (1.0 - eased(back)),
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
