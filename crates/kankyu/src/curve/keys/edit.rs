//! Adding, moving and removing keys.

use kankyu_ease::formulas::f64::bezier::solve;

use super::{computed_slope, having, tidy};
use crate::curve::Curve;
use crate::curve::families::keyed::{is_hold, is_weighted};
use crate::error::{Error, ErrorKind};
use crate::keyframe::{Field, Key};
use crate::number::rounded;

/// The least time that a move leaves between two keys.
const LEAST_SPAN: f64 = 0.001;

/// The curve with the key at `index` replaced.
pub fn replace(curve: &Curve, index: usize, key: Key) -> Result<Curve, Error> {
    let mut keys = having(curve, index)?;
    keys[index] = key;
    super::curve(&keys)
}

/// The curve with a key at `time`, and that key's index. If one is there already, nothing changes.
///
/// The shape stays, to the seven digits that are kept. The exception is a span whose two weights
/// add up to more than 1: a part of it may need a weight above 1, and gets 1.
pub fn insert(curve: &Curve, time: f64) -> Result<(Curve, usize), Error> {
    let mut keys = having(curve, 0)?;
    let index = keys.partition_point(|key| key.time < tidy(time));
    let time = Field::Time.kept(index, time)?;
    if keys[index].time == time {
        return Ok((curve.clone(), index));
    }
    let (a, b) = (keys[index - 1], keys[index]);
    let slope = computed_slope(curve.velocity(time));
    let mut key = Key::new(time, rounded(curve.value(time), 7), slope, slope);
    if is_hold(&a, &b) {
        (key.value, key.out_slope) = (a.value, f64::INFINITY);
        keys[index - 1].out_slope = f64::INFINITY;
    } else if is_weighted(&a, &b) {
        // De Casteljau's split of the span's time.
        let share = (time - a.time) / (b.time - a.time);
        let (x1, x2) = (a.out_weight, 1.0 - b.in_weight);
        let s = solve(share, x1, x2);
        let mix = |from: f64, to: f64| from + (to - from) * s;
        let (first, middle, last) = (mix(0.0, x1), mix(x1, x2), mix(x2, 1.0));
        let weight = |reach: f64, span: f64| rounded((reach / span).clamp(0.0, 1.0), 7);
        keys[index - 1].out_weight = weight(first, share);
        key.in_weight = weight(share - mix(first, middle), share);
        key.out_weight = weight(mix(middle, last) - share, 1.0 - share);
        keys[index].in_weight = weight(1.0 - last, 1.0 - share);
    }
    keys.insert(index, key);
    Ok((super::curve(&keys)?, index))
}

/// The curve with the key at `index` as near to `point` as it can go: it stays between its
/// neighbours, and the first and last keys keep their times. Round the point to what the graph can
/// show, or the curve's text gets long.
pub fn move_to(curve: &Curve, index: usize, point: (f64, f64)) -> Result<Curve, Error> {
    let mut keys = having(curve, index)?;
    if index > 0 && index + 1 < keys.len() {
        let now = keys[index].time;
        let earliest = now.min(keys[index - 1].time + LEAST_SPAN);
        let latest = now.max(keys[index + 1].time - LEAST_SPAN);
        keys[index].time = point.0.clamp(earliest, latest);
    }
    keys[index].value = point.1;
    super::curve(&keys)
}

/// The curve without the key at `index`, which cannot be the first or the last.
pub fn remove(curve: &Curve, index: usize) -> Result<Curve, Error> {
    let mut keys = having(curve, index)?;
    if index == 0 || index + 1 == keys.len() {
        return Err(Error::new(ErrorKind::EndKeyStays { number: index + 1 }));
    }
    keys.remove(index);
    super::curve(&keys)
}
