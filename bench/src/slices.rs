//! A whole slice of particles' ages through one curve.

use std::hint::black_box;

use bevy_curve::prelude::Curve as _;

use crate::rivals::PENNER;
use crate::timing::{rising_times, seconds, shuffled_times, summarise, verdict};

const LENGTH: u32 = 100_000;
const TURNS: u32 = 100;
const POLYNOMIALS: [&str; 5] = ["quad", "cubic", "quart", "quint", "back"];

pub fn report() {
    println!("Ease::apply and a loop over Bevy's EaseFunction, in µs for {LENGTH} values.");
    println!("For polynomials, the ratio's target is 0.33.");
    println!("{:15}{:30}Shuffled times", "", "Rising times");
    let mut ratios = Vec::new();
    for row in PENNER {
        let name = row.ease.name().unwrap_or_default();
        let [rising, shuffled] = [rising_times(LENGTH), shuffled_times(LENGTH)].map(|times| {
            let mut values = times.clone();
            let (mut ours, mut theirs) = (f64::INFINITY, f64::INFINITY);
            for _ in 0..TURNS {
                values.copy_from_slice(&times);
                ours = ours.min(seconds(|| {
                    black_box(row.ease).apply(black_box(&mut values))
                }));
                values.copy_from_slice(&times);
                theirs = theirs.min(seconds(|| {
                    let function = black_box(row.bevy);
                    for t in black_box(&mut values) {
                        *t = function.sample_clamped(*t);
                    }
                }));
            }
            let ratio = if POLYNOMIALS.iter().any(|family| name.starts_with(family)) {
                ratios.push(ours / theirs);
                verdict(ours / theirs, 0.33)
            } else {
                format!("{:5.2}", ours / theirs)
            };
            format!("{:6.1} {:6.1} {ratio:12}", ours * 1e6, theirs * 1e6)
        });
        println!("{name:15}{rising}    {shuffled}");
    }
    summarise("A slice", &ratios, 0.33);
}
