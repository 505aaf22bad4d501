//! One value at a time, of a curve that is chosen at run time, as a tween's is.

use std::hint::black_box;

use bevy_curve::cubic_splines::CubicSegment;
use bevy_curve::prelude::Curve as _;
use kankyu::{Curve, Ease};
use keyframe::{EasingFunction, functions::BezierCurve};

use crate::rivals::PENNER;
use crate::timing::{CALLS, Races, Round, rising_times, shuffled_times};

/// The curve is hidden from the optimiser before each call, so it cannot be chosen ahead.
fn calls<'a, C: 'a>(times: &'a [f32], curve: C, value: impl Fn(&C, f32) -> f32 + 'a) -> Round<'a> {
    Box::new(move || {
        for &t in times {
            black_box(value(black_box(&curve), t));
        }
    })
}

fn ours(times: &[f32], ease: Ease) -> Round<'_> {
    calls(times, ease, |ease, t| ease.value(t))
}

/// The largest distance from the `f64` curve.
fn error(ease: Ease, value: impl Fn(f32) -> f32) -> f64 {
    let exact = Curve::from(ease);
    let error = |t: f32| (f64::from(value(t)) - exact.value(t.into())).abs();
    rising_times(CALLS)
        .into_iter()
        .map(error)
        .fold(0.0, f64::max)
}

pub fn penner() {
    println!("Ease in f32 and the fastest rival, in ns; the ratio's target is 1.");
    println!("{:15}{:41}Shuffled times", "", "Rising times");
    let mut races = Races::default();
    for row in PENNER {
        let [rising, shuffled] = [rising_times(CALLS), shuffled_times(CALLS)].map(|times| {
            let mut rivals = vec![
                ("Bevy", calls(&times, row.bevy, |f, t| f.sample_clamped(t))),
                ("simple-easing", calls(&times, row.simple, |f, t| f(t))),
            ];
            if let Some(function) = row.keyframe {
                rivals.push((
                    "keyframe",
                    calls(&times, function, |f, t| f.y(t.into()) as f32),
                ));
            }
            races.run(ours(&times, row.ease), rivals)
        });
        let (name, error) = (
            row.ease.name().unwrap_or_default(),
            error(row.ease, |t| row.ease.value(t)),
        );
        println!("{name:15}{rising}   {shuffled}   error {error:.0e}");
    }
    races.summarise("Ease");
}

pub fn bezier() {
    println!("A Bézier in f32 and the fastest rival, in ns, at rising and shuffled times.");
    println!("The targets are a ratio of 1 and an error of 2e-5.");
    let mut races = Races::default();
    for [x1, y1, x2, y2] in [
        [0.25_f32, 0.1, 0.25, 1.0],
        [0.42, 0.0, 1.0, 1.0],
        [0.0, 0.0, 0.58, 1.0],
        [0.42, 0.0, 0.58, 1.0],
        [0.2, 0.0, 0.0, 1.0],
        [0.05, 0.7, 0.1, 1.0],
        [0.34, 1.56, 0.64, 1.0],
        [0.87, 0.0, 0.13, 1.0],
        [0.0, 0.0, 0.0, 1.0],
        [1.0, 0.0, 0.0, 1.0],
    ] {
        let ease = Ease::bezier(x1.into(), y1.into(), x2.into(), y2.into());
        let bevy = CubicSegment::new_bezier_easing([x1, y1], [x2, y2]);
        let keyframe = BezierCurve::from([x1, y1].into(), [x2, y2].into());
        let [rising, shuffled] = [rising_times(CALLS), shuffled_times(CALLS)].map(|times| {
            let rivals = vec![
                ("Bevy", calls(&times, bevy, |f, t| f.ease(t))),
                (
                    "keyframe",
                    calls(&times, keyframe, |f, t| f.y(t.into()) as f32),
                ),
            ];
            races.run(ours(&times, ease), rivals)
        });
        println!(
            "{:22}{rising}   {shuffled}   error {:.0e}, Bevy {:.0e}, keyframe {:.0e}",
            format!("{x1}, {y1}, {x2}, {y2}"),
            error(ease, |t| ease.value(t)),
            error(ease, |t| bevy.ease(t)),
            error(ease, |t| keyframe.y(t.into()) as f32),
        );
    }
    races.summarise("Bézier");
}
