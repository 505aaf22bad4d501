//! Motions that go out and come back: 0 at both ends, and 1 at their largest.

use std::f64::consts::{PI, TAU};

use crate::curve::family::Family;
use crate::curve::parameter::Parameter;
use crate::curve::shape::{Shape, formula};
use kankyu_ease::formulas::f64::offsets::scramble;

/// How many different shakes there are of each length.
pub const SEEDS: f64 = 2048.0;

pub const SWINGS: Parameter = Parameter::number(
    "swings",
    6.0,
    (1.0, 100.0),
    (1.0, 16.0),
    "How many times it swings out, to one side or the other.",
)
.count();
const DECAY: Parameter = Parameter::number(
    "decay",
    5.0,
    (0.0, 50.0),
    (0.0, 12.0),
    "How soon the swings die away. At 0 they keep their strength.",
);
pub const SEED: Parameter = Parameter::number(
    "seed",
    1.0,
    (0.0, SEEDS - 1.0),
    (1.0, 50.0),
    "Picks another shake of the same kind.",
)
.count();

pub static ARC: Family = Family::single("arc", "Arc", |_, _| {
    Ok(Shape::new(formula!(offsets::arc), |t, _| 4.0 - 8.0 * t, &[]).between(0.0, 0.0))
})
.aliases(&["hop", "parabola", "toss"]);

pub static PULSE: Family = Family::single("pulse", "Pulse", |_, _| {
    // The angle is taken from the nearer end, so that both are exactly at rest.
    let velocity = |t: f64, _: &_| PI * (TAU * (t - t.round())).sin();
    Ok(Shape::new(formula!(offsets::pulse), velocity, &[]).between(0.0, 0.0))
})
.aliases(&["bob", "breathe", "flash", "throb"]);

pub static PUNCH: Family = Family::single("punch", "Punch", |_, values| {
    Ok(Shape::new(formula!(offsets::punch, 0, 1), punch_velocity, values).between(0.0, 0.0))
})
.aliases(&["hit", "impact", "kick"])
.tuned_by(&[SWINGS, DECAY]);

pub static SHAKE: Family = Family::single("shake", "Shake", |_, values| {
    // Only its acceleration changes at a turn, but whatever follows it by cubics needs those times.
    let breaks = turns(values).map(|(time, _)| time).collect();
    let shape = Shape::new(formula!(offsets::shake, 0, 1, 2), shake_velocity, values);
    Ok(shape.with_breaks(breaks).between(0.0, 0.0))
})
.aliases(&["screenshake", "camerashake", "jitter", "noise", "tremble"])
.tuned_by(&[
    Parameter {
        usual: (2.0, 40.0),
        ..SWINGS.with_default(12.0)
    },
    DECAY.with_default(2.5),
    SEED,
]);

fn punch_velocity(t: f64, arguments: &[f64]) -> f64 {
    let (rate, decay) = (PI * arguments[0], arguments[1]);
    let crest = (rate / (rate * rate + decay * decay).sqrt()).asin();
    let swing = rate * (rate * t).cos() - decay * (rate * t).sin();
    swing * (decay * (crest / rate - t)).exp() / crest.sin()
}

/// The time and the value at which each swing of a shake turns round.
pub fn turns(arguments: &[f64]) -> impl Iterator<Item = (f64, f64)> {
    let next = |state: &f64| Some(scramble(*state));
    let states = std::iter::successors(next(&arguments[2]), next).take(arguments[0] as usize);
    let span = |state: f64| 0.375 + state / 1024.0;
    let total = 1.0 + states.clone().map(span).sum::<f64>();
    let (mut time, mut side) = (0.0, [-1.0, 1.0][arguments[2] as usize % 2]);
    let mut reach = side;
    states.map(move |state| {
        time += span(state);
        let turn = (time / total, reach);
        let size = 1.0 - scramble(2047.0 - state) / 3072.0;
        side = -side;
        reach = side * size * (-arguments[1] * turn.0).exp();
        turn
    })
}

fn shake_velocity(t: f64, arguments: &[f64]) -> f64 {
    let slope = |from: (f64, f64), to: (f64, f64)| {
        let u = (t - from.0) / (to.0 - from.0);
        6.0 * u * (1.0 - u) * (to.1 - from.1) / (to.0 - from.0)
    };
    let mut last = (0.0, 0.0);
    for turn in turns(arguments) {
        if t < turn.0 {
            return slope(last, turn);
        }
        last = turn;
    }
    slope(last, (1.0, 0.0))
}
