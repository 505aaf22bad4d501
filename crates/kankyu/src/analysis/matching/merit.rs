//! Which fits are worth listing, and in what order.

use super::nearness::Match;
use super::target::free;
use crate::curve::Curve;
use crate::curve::families::{back::BACK, bounce::BOUNCE};
use crate::curve::presets::is_preset;
use kankyu_ease::Direction;

/// A smaller error than this is rounding.
const EXACT: f64 = 1e-6;

/// A fit with a smaller error than this cannot be told from the sought curve by eye.
const INDISTINGUISHABLE: f64 = 0.001;

/// Each tuned parameter counts as this share of the error again...
const PRICE: f64 = 0.5;
/// ...but as no more than this share of the travel, so that a poor fit never leads a good one.
const MAX_PRICE: f64 = 0.015;

/// A bounce, overshoot or bend smaller than this share of the travel is as good as none.
const FAINT: f64 = 0.004;

/// How many parameters someone has to be told, beside the name.
fn tuned(curve: &Curve) -> usize {
    let changed = curve.parameters().filter(|(p, value)| *value != p.default);
    if is_preset(curve) { 0 } else { changed.count() }
}

/// The error with the price of the tuned parameters added, in millionths; 0 only if it is exact.
pub(super) fn cost(found: &Match) -> u64 {
    if found.error < EXACT {
        return 0;
    }
    let price = (PRICE * found.error).min(MAX_PRICE);
    ((found.error + price * tuned(&found.curve) as f64) / EXACT).round() as u64
}

/// Decides between fits of equal cost.
fn complexity(curve: &Curve, sought: &Curve) -> usize {
    match 2 * (curve.parameters().count() + tuned(curve)) {
        _ if is_preset(curve) => 1,
        // No other family's tuning is simpler than the sought curve's own.
        complexity if curve.is_same_family(sought) => complexity.min(3),
        complexity => complexity,
    }
}

/// Takes the items out one at a time, the one with the best match first.
pub(super) fn best_first<T>(
    sought: &Curve,
    items: Vec<T>,
    found: impl Fn(&T) -> &Match,
) -> impl Iterator<Item = T> {
    let key = |found: &Match| (cost(found), complexity(&found.curve, sought));
    let mut keyed: Vec<_> = items
        .into_iter()
        .map(|item| (key(found(&item)), item))
        .collect();
    // Only the first few are wanted, and a sort would add to the download.
    std::iter::from_fn(move || {
        let index = (0..keyed.len()).min_by_key(|&index| keyed[index].0)?;
        Some(keyed.remove(index).1)
    })
}

/// Whether the curve is tuned until it has lost what its family is named for.
pub(super) fn is_degenerate(curve: &Curve) -> bool {
    if tuned(curve) == 0 {
        return false;
    }
    let turns_in_each_half = match () {
        () if curve.stands_for(&BACK) => 1,
        () if curve.stands_for(&BOUNCE) || curve.is_elastic() => 2,
        // Any other family is lost only in a straight line.
        _ => {
            let mut times = (1..47).map(|step| f64::from(step) / 47.0);
            return times.all(|t| (curve.value(t) - t).abs() < FAINT);
        }
    };
    let halves = match curve.direction() {
        Some(Direction::InOut | Direction::OutIn) => 2,
        _ => 1,
    };
    farthest_retreat(curve) < FAINT || curve.facts().turns < turns_in_each_half * halves
}

/// The most that the curve goes back from where it has been.
fn farthest_retreat(curve: &Curve) -> f64 {
    let (mut highest, mut retreat) = (0.0_f64, 0.0_f64);
    for (_, value) in curve.outline(32) {
        highest = highest.max(value);
        retreat = retreat.max(highest - value);
    }
    retreat
}

/// Whether a degenerate fit is the sought curve itself, which none of the `sound` fits is.
pub(super) fn is_the_only_answer(found: &Match, sound: &[Match]) -> bool {
    let is_far = |other: &Match| other.error >= EXACT && other.error > 10.0 * found.error;
    found.error < INDISTINGUISHABLE && sound.iter().all(is_far)
}

/// Whether a family of many parameters did no better than one of the simpler fits `ahead` of it.
/// Such a family comes near almost anything, so its numbers only trace the wobble. An exact fit
/// ahead does not count: then the rest of the list is read for the nearest stand-in.
pub(super) fn is_lucky(found: &Match, ahead: &[Match]) -> bool {
    let count = tuned(&found.curve);
    let is_simpler = |other: &Match| other.error >= EXACT && tuned(&other.curve) < count;
    let many = count >= 2 && free(&found.curve).len() >= 3;
    many && ahead.iter().any(is_simpler)
}
