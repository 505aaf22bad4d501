//! Variants that several engines have.

use std::f64::consts::{FRAC_PI_2, LN_2, PI, TAU};

use crate::curve::Curve;
use crate::curve::families::back::{self, BACK, OVERSHOOT};
use crate::curve::families::bounce::BOUNCE;
use crate::curve::families::elastic::ELASTIC;
use crate::curve::families::expo::{self, EXPO};
use crate::curve::families::polynomial::LINEAR;
use crate::curve::family::{Build, Family};
use crate::curve::parameter::Parameter;
use crate::curve::shape::{Formula, Shape, Wrap, formula};
use crate::error::Error;
use kankyu_ease::Direction;
use kankyu_ease::formulas::f64::elastic_variants::wobble;
use kankyu_ease::formulas::f64::other_variants::listed_bounce_out;

/// A family that stands for the `classic` one, without parameters until it is given some.
pub const fn like(classic: &Family, build: Build) -> Family {
    Family {
        directed: classic.directed,
        penner: classic.penner,
        ..Family::single(classic.name, classic.title, build)
    }
}

fn at_defaults(family: &'static Family, direction: Direction) -> Result<Shape, Error> {
    Ok(Curve::untuned(family, direction).0.shape.clone())
}

pub static FIXED_BACK: Family = like(&BACK, |direction, _| at_defaults(&BACK, direction));
pub static FIXED_BOUNCE: Family = like(&BOUNCE, |direction, _| at_defaults(&BOUNCE, direction));
pub static FIXED_ELASTIC: Family = like(&ELASTIC, |direction, _| at_defaults(&ELASTIC, direction));
pub static FIXED_EXPO: Family = like(&EXPO, |direction, _| at_defaults(&EXPO, direction));
pub static EXACT_EXPO: Family = like(&EXPO, |direction, _| (EXPO.build)(direction, &[1.0]));

pub static DIRECTED_LINEAR: Family = Family {
    directed: true,
    ..like(&LINEAR, LINEAR.build)
};

/// Without the special cases at its ends.
pub static OPEN_EXPO: Family = like(&EXPO, |direction, _| {
    let shape = Shape::new(
        formula!(expo_variants::open_expo_in),
        expo::in_velocity,
        &[],
    );
    Ok(shape.wrapped(Wrap::from_in(direction)))
});

pub fn lowered_expo_in() -> Shape {
    Shape::new(
        formula!(expo_variants::lowered_expo_in),
        expo::in_velocity,
        &[],
    )
}

/// Shifted and stretched by a thousandth, to come nearer to its ends.
pub static NUDGED_EXPO: Family = like(&EXPO, |direction, _| {
    Ok(match direction {
        Direction::In => lowered_expo_in(),
        Direction::Out => Shape::new(
            formula!(expo_variants::raised_expo_out),
            |t, _| 1.001 * expo::in_velocity(1.0 - t, &[]),
            &[],
        ),
        Direction::InOut => {
            let velocity = |t: f64, _: &_| {
                expo::in_velocity(2.0 * t.min(1.0 - t), &[]) * if t < 0.5 { 1.0 } else { 1.0005 }
            };
            Shape::new(formula!(expo_variants::nudged_expo_in_out), velocity, &[])
                .with_breaks(vec![0.5])
        }
        Direction::OutIn => {
            let velocity = |t: f64, _: &_| {
                expo::in_velocity((2.0 * t - 1.0).abs(), &[]) * if t < 0.5 { 1.001 } else { 1.0 }
            };
            Shape::new(formula!(expo_variants::nudged_expo_out_in), velocity, &[])
                .with_breaks(vec![0.5])
        }
    })
});

/// A Back whose InOut takes the overshoot as it is, without the classic factor of 1.525.
pub fn even_back(direction: Direction, values: &[f64]) -> Result<Shape, Error> {
    let back_in = Shape::new(formula!(back::back_in, 0), back::in_velocity, values);
    match direction {
        Direction::InOut => Ok(back_in.wrapped(Wrap::BaseFirst)),
        _ => (BACK.build)(direction, values),
    }
}

pub static EVEN_BACK: Family = Family {
    peak_parameter: Some("overshoot"),
    ..like(&BACK, even_back).tuned_by(&[OVERSHOOT])
};

pub const MULTIPLIER: Parameter = Parameter::number(
    "overshoot",
    1.0,
    (0.0, 20.0),
    (0.5, 3.0),
    "Multiplies how far it swings; 1 is the classic amount.",
);

pub static MULTIPLIED_BACK: Family = Family {
    peak_parameter: Some("overshoot"),
    ..like(&BACK, |direction, values| {
        let again = if direction == Direction::InOut {
            values[0]
        } else {
            1.0
        };
        (BACK.build)(direction, &[OVERSHOOT.default * values[0] * again])
    })
    .tuned_by(&[MULTIPLIER])
};

/// The slope of the formula `wobble`.
pub fn wobble_velocity(u: f64, period: f64, phase: f64) -> f64 {
    wobble(u, period, phase + FRAC_PI_2) * TAU / period - 10.0 * LN_2 * wobble(u, period, phase)
}

/// Penner's own Elastic, given an amplitude and a period. Its In is not Out's mirror image: the
/// phase has the other sign.
pub fn leading_elastic(direction: Direction, values: &[f64]) -> Result<Shape, Error> {
    fn slope(u: f64, values: &[f64], is_in: bool) -> f64 {
        let sign = if is_in { 1.0 } else { -1.0 };
        -sign * values[0] * wobble_velocity(u, values[1], sign * (1.0 / values[0]).asin())
    }
    let values = [values[0].max(1.0), values[1], 10.0, 0.0];
    Ok(match direction {
        Direction::In => Shape::new(
            formula!(elastic_variants::leading_elastic_in, 0, 1),
            |t, values| slope(1.0 - t, values, true),
            &values,
        ),
        Direction::Out => (ELASTIC.build)(direction, &values)?,
        Direction::InOut => Shape::new(
            formula!(elastic_variants::leading_elastic_in_out, 0, 1),
            |t, values| slope((2.0 * t - 1.0).abs(), values, t < 0.5),
            &values,
        )
        .with_breaks(vec![0.5]),
        Direction::OutIn => Shape::new(
            formula!(elastic_variants::leading_elastic_out_in, 0, 1),
            |t, values| slope(2.0 * t.min(1.0 - t), values, t >= 0.5),
            &values,
        )
        .with_breaks(vec![0.5]),
    })
}

/// An amplitude that the engine raises to 1 if it is less.
pub const FLOORED_AMPLITUDE: Parameter = Parameter::number(
    "amplitude",
    1.0,
    (0.0, 20.0),
    (1.0, 4.0),
    "How wide it swings. 1, or anything less, is the classic curve.",
);

/// `formula` takes a multiplier, which it eases in, and a period.
pub fn scaled_elastic_out(formula: Formula, values: &[f64]) -> Shape {
    let velocity = |t: f64, values: &[f64]| {
        let (growth, period) = ((values[0] - 1.0) / 0.4, values[1]);
        let (gain, growth) = if growth > 0.0 && t < 0.4 {
            (1.0 + growth * t, growth)
        } else {
            (values[0], 0.0)
        };
        -gain * wobble_velocity(t, period, FRAC_PI_2) - growth * wobble(t, period, FRAC_PI_2)
    };
    Shape::new(formula, velocity, values).with_breaks(if values[0] > 1.0 {
        vec![0.4]
    } else {
        Vec::new()
    })
}

/// A fall and three bounces, given when each touches the target and how far it comes back.
pub fn listed_bounce(contacts: [f64; 4], depths: [f64; 4]) -> Shape {
    let formula = Formula {
        name: "listed_bounce_out",
        value: |t, lists| listed_bounce_out(t, &lists[..4], &lists[4..]),
    };
    let velocity = |t: f64, lists: &[f64]| match lists[..3].iter().filter(|at| **at <= t).count() {
        0 => 2.0 * t / (lists[0] * lists[0]),
        arc => {
            let span = lists[arc] - lists[arc - 1];
            4.0 * lists[4 + arc] * (2.0 * (t - lists[arc - 1]) / span - 1.0) / span
        }
    };
    Shape::new(formula, velocity, &[contacts, depths].concat()).with_breaks(contacts[..3].to_vec())
}

/// The classic Bounce's timing, with each bounce `depth` times as deep.
pub fn deepened_bounce_out(depth: f64) -> Shape {
    let contacts = [4.0, 8.0, 10.0, 11.0].map(|elevenths| elevenths / 11.0);
    listed_bounce(contacts, [1.0, depth / 4.0, depth / 16.0, depth / 64.0])
}

/// How many times as deep as the classic ones the bounces are.
pub const DEPTH: Parameter = Parameter::number(
    "amplitude",
    1.0,
    (0.0, 20.0),
    (0.2, 3.0),
    "Multiplies the depth of each bounce; 1 is the classic amount.",
);

/// Not a physical spring, but a wave that quickens as it fades.
pub const QUICKENING_SPRING: Family =
    Family::single("wobble", "Spring", |_, _| Ok(quickening_spring()));

pub fn quickening_spring() -> Shape {
    let velocity = |t: f64, _: &_| {
        let (u, cube) = (1.0 - t, t * t * t);
        let angle = PI * t * (0.2 + 2.5 * cube);
        let (fade, turning) = (u.powf(1.2), PI * (0.2 + 10.0 * cube));
        let slope = fade * (turning * angle.cos() * u - 2.2 * angle.sin()) + 1.0;
        slope * (1.0 + 1.2 * u) - 1.2 * (angle.sin() * fade * u + t)
    };
    Shape::new(
        formula!(elastic_variants::quickening_spring_out),
        velocity,
        &[],
    )
}
