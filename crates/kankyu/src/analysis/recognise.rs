//! Tells which of our curves a formula is, from its values alone.
//!
//! Each family's parameters are worked out from a few values in closed form, as a search would be
//! too slow for a file of functions. The whole curve then confirms them.

use std::f64::consts::{LN_2, PI, TAU};

use super::matching::Target;
use crate::curve::Curve;
use crate::curve::families::{
    FAMILIES, back, bounce, elastic, expo, hermite, offsets, power, steps,
};
use crate::curve::family::Family;
use crate::curve::feel::VISIBLE;
use crate::curve::parameter::Parameter;
use crate::number::rounded;
use crate::solve::boundary;
use kankyu_ease::Direction;

/// The gap that constants of five or six digits leave, such as 3.14159 for π.
pub(crate) const SAME: f64 = 2e-5;

const DIRECTIONS: [Direction; 4] = [
    Direction::In,
    Direction::Out,
    Direction::InOut,
    Direction::OutIn,
];

/// The curve of ours that `curve` equals, with its parameters set: to within 0.002 % of the travel,
/// or 0.2 % at the very ends, where Expo and Elastic are often written without their guards.
pub fn recognise(curve: &Curve) -> Option<Curve> {
    let samples = Samples::of(curve);
    let directions = |family: &Family| &DIRECTIONS[..if family.directed { 4 } else { 1 }];
    let mut stock = FAMILIES.iter().flat_map(|family| {
        (directions(family).iter()).map(|direction| Curve::untuned(family, *direction))
    });
    stock.find(|stock| samples.are_of(stock, SAME)).or_else(|| {
        let guesses = DIRECTIONS
            .iter()
            .flat_map(|it| directed_guesses(curve, *it));
        let mut guesses = guesses.chain(plain_guesses(curve)).flatten();
        guesses.find_map(|guess| samples.confirm(guess))
    })
}

/// The same, but first as `likely` or another tuning of it, which is searched for.
pub(crate) fn recognise_as(curve: &Curve, likely: &Curve) -> Option<Curve> {
    let samples = Samples::of(curve);
    if samples.are_of(likely, SAME) {
        return Some(likely.clone());
    }
    let known = recognise(curve);
    if known
        .as_ref()
        .is_some_and(|it| it.0.family.is(likely.0.family))
    {
        return known;
    }
    let fitted = Target::of(curve).fit_roughly(likely).curve;
    samples.confirm(fitted).or(known)
}

/// A curve's values, away from any round time at which a jump may fall either way.
struct Samples<'a> {
    curve: &'a Curve,
    points: Vec<(f64, f64)>,
}

impl<'a> Samples<'a> {
    fn of(curve: &'a Curve) -> Self {
        // 97 and 256 have no common factor, so the first few are spread over the whole curve.
        let even = (1..=256).map(|step| (f64::from(step * 97 % 256) + 0.4137) / 256.0);
        let breaks = curve.breaks().iter().flat_map(|t| [t - 1e-4, t + 1e-4]);
        let times = even.chain([1e-4, 1.0 - 1e-4]).chain(breaks);
        let points = times.map(|t| (t, curve.value(t))).collect();
        Self { curve, points }
    }

    fn are_of(&self, other: &Curve, tolerance: f64) -> bool {
        let meets = |t| (self.curve.value(t) - other.value(t)).abs() < VISIBLE;
        (self.points.iter()).all(|(t, value)| (other.value(*t) - value).abs() <= tolerance)
            && meets(0.0)
            && meets(1.0)
    }

    /// The guess with as few digits as it needs, if it is right.
    fn confirm(&self, guess: Curve) -> Option<Curve> {
        let mut tolerances = [1e-7, 1e-6, SAME].into_iter();
        let tolerance = tolerances.find(|tolerance| self.are_of(&guess, *tolerance))?;
        let shorten = |curve: Curve, (parameter, value): (&Parameter, _)| {
            let shorter = (1..=9).map(|digits| rounded(value, digits));
            let values = [parameter.default, 0.0].into_iter().chain(shorter);
            let mut tried = values.filter_map(|value| curve.with(parameter.name, value).ok());
            let found = tried.find(|tried| self.are_of(tried, tolerance));
            found.unwrap_or(curve)
        };
        Some(guess.parameters().fold(guess.clone(), shorten))
    }
}

fn guess(family: &'static Family, direction: Direction, values: &[f64]) -> Option<Curve> {
    let parameters = family.parameters(direction).iter();
    // Rounding may put a value just past its limit.
    let held =
        (values.iter().zip(parameters)).map(|(value, it)| value.clamp(it.range.0, it.range.1));
    Curve::new(family, direction, held.collect()).ok()
}

fn directed_guesses(curve: &Curve, direction: Direction) -> [Option<Curve>; 7] {
    // The Out curve that it would be made from.
    let out = |t: f64| match direction {
        Direction::In => 1.0 - curve.value(1.0 - t),
        Direction::InOut => 2.0 * curve.value(0.5 + t / 2.0) - 1.0,
        Direction::OutIn => 2.0 * curve.value(t / 2.0),
        Direction::Out => curve.value(t),
    };
    let is_halved = matches!(direction, Direction::InOut | Direction::OutIn);
    let pull = if direction == Direction::InOut {
        1.525
    } else {
        1.0
    };
    let bounces = match is_halved {
        true => curve.breaks().len() / 2,
        false => curve.breaks().len(),
    };
    // The first fall is (total × t)², and the total grows with the restitution.
    let total = out(0.005).sqrt() / 0.005;
    let is_short = |restitution: f64| {
        (0..bounces.min(50)).fold(1.0, |total, _| 1.0 + restitution * (1.0 + total)) < total
    };
    let restitution = boundary(0.0, 1.0, &is_short);
    let (decay, rate) = damped_wave(&|t| out(t) - 1.0);
    // A wave of amplitude a starts at -1, so its cosine part is the root of a² - 1.
    let early = 0.01;
    let wave = (out(early) - 1.0) * (decay * early).exp();
    let amplitude = ((wave + (rate * early).cos()) / (rate * early).sin()).hypot(1.0);
    let exponent = (1.0 - out(0.25)).ln() / 0.75_f64.ln();
    let of = |family, values: &[f64]| guess(family, direction, values);
    [
        of(&power::POWER, &[exponent]),
        of(&back::BACK, &[(8.0 * out(0.5) - 7.0) / pull]),
        of(&power::RATE, &[0.5_f64.ln() / out(0.5).ln()]),
        of(&expo::EXPO, &[1.0]),
        of(
            &elastic::ELASTIC,
            &[amplitude, TAU / rate, decay / LN_2, 0.0],
        ),
        of(&bounce::BOUNCE, &[bounces as f64, restitution]),
        Curve::untuned(&elastic::ELASTIC, direction)
            .with("exact-ends", 1.0)
            .ok(),
    ]
}

fn plain_guesses(curve: &Curve) -> Vec<Option<Curve>> {
    let of = |family, values: &[f64]| guess(family, Direction::In, values);
    let (decay, rate) = damped_wave(&|t| curve.value(t));
    let count = curve.breaks().len() as f64 + 1.0;
    let mut guesses = vec![
        of(
            &hermite::HERMITE,
            &[curve.velocity(0.0), curve.velocity(1.0)],
        ),
        of(&offsets::PUNCH, &[(rate / PI).round(), decay]),
    ];
    guesses.extend([0.0, 1.0, 2.0, 3.0].map(|position| of(&steps::STEPS, &[count, position])));
    guesses
}

/// The decay and the angular rate of a damped sine, from four of its values, by Prony's method.
fn damped_wave(wave: &dyn Fn(f64) -> f64) -> (f64, f64) {
    const STEP: f64 = 0.008;
    let [a, b, c, d] = [1.0, 2.0, 3.0, 4.0].map(|steps| wave(steps * STEP));
    let shrink = ((c * c - b * d) / (b * b - a * c)).sqrt();
    let cosine = (b * c - a * d) / (b * b - a * c) / (2.0 * shrink);
    (-shrink.ln() / STEP, cosine.acos() / STEP)
}
