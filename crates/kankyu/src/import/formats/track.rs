//! Keys in a source's own units, brought to a curve's.

use crate::curve::keys;
use crate::error::{Error, ErrorKind};
use crate::import::{Reading, Scale};
use crate::keyframe::Key;
use crate::motion::Timing;
use crate::number::{MAX_DISTANCE, rounded};

/// Of two keys at one time, the earlier goes this share of the duration back.
const SLIVER: f64 = 1e-8;

/// A curve whose ends are no larger than this is a multiplier.
const MULTIPLIER: f64 = 2.0;

/// One whose ends are nearer than this share of its swing comes back to its start.
const LEVEL: f64 = 0.1;

/// Which values become 0 and 1.
#[derive(Clone, Copy)]
pub(super) enum Values {
    /// The first and the last. If it comes back, the first and the farthest.
    Travel,
    /// The same, but a multiplier keeps its values.
    TravelUnlessMultiplier,
    /// These.
    From(f64, f64),
}

/// The keyed curve through `keys`, whose times do not fall. Two at one time are a jump.
pub(super) fn reading(
    dialect: &'static str,
    keys: &[Key],
    values: Values,
) -> Result<Reading, Error> {
    let (Some(first), Some(last)) = (keys.first(), keys.get(1..).and_then(<[Key]>::last)) else {
        let number = keys.len() + 1;
        return Err(Error::new(ErrorKind::TooFewKeys { number }));
    };
    let (time, value) = ((first.time, last.time), values.range(keys));
    let (length, travel) = (time.1 - time.0, value.1 - value.0);
    let falls = |pair: &[Key]| pair[1].time < pair[0].time || length == 0.0;
    if let Some(index) = keys.windows(2).position(falls) {
        return Err(Error::new(ErrorKind::KeyOutOfOrder {
            number: index + 2,
            time: short(keys[index + 1].time),
            previous: short(keys[index].time),
        }));
    }
    let mut scaled: Vec<Key> = Vec::with_capacity(keys.len());
    for (index, key) in keys.iter().enumerate() {
        let [in_slope, out_slope] =
            [key.in_slope, key.out_slope].map(|slope| short(slope * length / travel));
        let (at, height) = ((key.time - time.0) / length, (key.value - value.0) / travel);
        let mut key = Key::new(short(at), short(height), in_slope, out_slope)
            .weighted(short(key.in_weight), short(key.out_weight));
        if index > 0 && key.time < scaled[index - 1].time + SLIVER / 2.0 {
            let before = &mut scaled[index - 1];
            before.out_slope = f64::INFINITY;
            match key.time {
                1.0 => before.time = 1.0 - SLIVER,
                _ => key.time = before.time + SLIVER,
            }
        }
        scaled.push(key);
    }
    let mut reading = Reading::new(dialect, keys::curve(&scaled)?);
    reading.scale = Some(Scale { time, value });
    let is_held = |value: f64| value.abs() <= MAX_DISTANCE;
    if value != (0.0, 1.0) && is_held(value.0) && is_held(value.1) {
        (reading.effect.from, reading.effect.to) = (Some(short(value.0)), Some(short(value.1)));
    }
    Ok(reading)
}

/// For a curve that code evaluates at a progress or at a time. One that runs from about 0 to
/// about 1 is taken for the first kind, and has no duration.
pub(super) fn in_seconds_unless_unit(reading: Reading) -> Reading {
    match reading.scale.map(|scale| scale.time) {
        Some((start, end)) if start.abs() < 0.05 && (end - 1.0).abs() < 0.05 => reading,
        _ => starting(reading, 1.0),
    }
}

/// For keys on a timeline that plays `per_second` of their units. It waits for the first.
pub(super) fn starting(reading: Reading, per_second: f64) -> Reading {
    let start = reading.scale.map(|scale| short(scale.time.0 / per_second));
    Reading {
        delay: start.filter(|start| 0.0 < *start && *start <= Timing::MAX_DELAY),
        ..lasting(reading, Some(per_second))
    }
}

/// Gives it the duration of its keys, if it is known how many of their units make a second.
pub(super) fn lasting(mut reading: Reading, per_second: Option<f64>) -> Reading {
    let seconds = reading
        .scale
        .zip(per_second)
        .map(|(it, rate)| (it.time.1 - it.time.0) / rate);
    reading.seconds = seconds
        .filter(|it| it.is_normal() && *it > 0.0)
        .map(|it| rounded(it, 6));
    reading
}

/// Whether nothing moves.
pub(super) fn is_flat(keys: &[Key]) -> bool {
    swing(keys) == 0.0
}

/// The largest step from the first value to a key, or else to a handle.
fn swing(keys: &[Key]) -> f64 {
    let larger = |a: f64, b: f64| {
        if b.abs() > a.abs() && b.is_finite() {
            b
        } else {
            a
        }
    };
    let to_keys = keys
        .iter()
        .map(|key| key.value - keys[0].value)
        .fold(0.0, larger);
    let to_handle = |pair: &[Key]| {
        let (a, b) = (pair[0], pair[1]);
        (b.time - a.time) * larger(a.out_slope * a.out_weight, -b.in_slope * b.in_weight)
    };
    match to_keys {
        0.0 => keys.windows(2).map(to_handle).fold(0.0, larger),
        _ => to_keys,
    }
}

impl Values {
    fn range(self, keys: &[Key]) -> (f64, f64) {
        let (first, last, swing) = (keys[0].value, keys[keys.len() - 1].value, swing(keys));
        match self {
            Self::From(zero, one) => (zero, one),
            Self::TravelUnlessMultiplier if first.abs().max(last.abs()) <= MULTIPLIER => (0.0, 1.0),
            _ if swing == 0.0 => (0.0, 1.0),
            _ if (last - first).abs() < LEVEL * swing.abs() => (first, first + swing),
            _ => (first, last),
        }
    }
}

/// The tools keep 32-bit numbers, so further digits are noise. A time keeps the digits that
/// place a jump.
fn short(number: f64) -> f64 {
    rounded(number, 8)
}
