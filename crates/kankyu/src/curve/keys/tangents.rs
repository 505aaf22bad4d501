//! A key's slopes, and the handles that show them.

use super::{chord, computed_slope, having};
use crate::curve::Curve;
use crate::curve::families::keyed::is_hold;
use crate::error::Error;
use crate::keyframe::Key;
use crate::number::rounded;

/// A dragged handle stays this share of its span from its key, so that its slope is finite.
const LEAST_WEIGHT: f64 = 0.01;

/// One side of a key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    /// Towards the key before.
    In,
    /// Towards the key after.
    Out,
}

/// What dragging a handle changes, beside its own slope.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Grip {
    /// The other side takes the same slope, unless it is a hold.
    pub joined: bool,
    /// The handle's length follows too.
    pub weighted: bool,
}

/// A usual way to set a key's slopes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Style {
    /// Both are that of the line between its neighbours.
    Smooth,
    /// Both are 0.
    Flat,
    /// Each points at its neighbour.
    Linear,
    /// Its value holds until the next key.
    Hold,
}

/// The time from the key to its neighbour on that side, which is negative for `In`.
fn span(keys: &[Key], index: usize, side: Side) -> Option<f64> {
    let first = index.checked_sub(usize::from(side == Side::In))?;
    let [a, b] = keys.get(first..)?.first_chunk()?;
    (!is_hold(a, b)).then_some(match side {
        Side::In => a.time - b.time,
        Side::Out => b.time - a.time,
    })
}

/// Where a key's handle is. There is none on the outer side of an end key, or beside a hold.
pub fn handle(keys: &[Key], index: usize, side: Side) -> Option<(f64, f64)> {
    let (span, key) = (span(keys, index, side)?, keys[index]);
    let (slope, weight) = match side {
        Side::In => (key.in_slope, key.in_weight),
        Side::Out => (key.out_slope, key.out_weight),
    };
    Some((key.time + weight * span, key.value + weight * span * slope))
}

/// The curve with a [`handle`] aimed at `point`, its slope kept to four digits. A handle cannot
/// cross to the key's other side. Where there is no handle, nothing changes.
pub fn drag_handle(
    curve: &Curve,
    index: usize,
    side: Side,
    point: (f64, f64),
    grip: Grip,
) -> Result<Curve, Error> {
    let mut keys = having(curve, index)?;
    let Some(span) = span(&keys, index, side) else {
        return Ok(curve.clone());
    };
    let key = &mut keys[index];
    let reach = ((point.0 - key.time) / span).max(LEAST_WEIGHT);
    let aimed = computed_slope(rounded((point.1 - key.value) / (reach * span), 4));
    let (slope, weight, other) = match side {
        Side::In => (&mut key.in_slope, &mut key.in_weight, &mut key.out_slope),
        Side::Out => (&mut key.out_slope, &mut key.out_weight, &mut key.in_slope),
    };
    *slope = aimed;
    if grip.weighted {
        *weight = rounded(reach.min(1.0), 3);
    }
    if grip.joined && other.is_finite() {
        *other = aimed;
    }
    super::curve(&keys)
}

/// The curve with the key at `index` in a style. Any but `Hold` takes away its weights, and ends a
/// hold that starts at it.
pub fn restyle(curve: &Curve, index: usize, style: Style) -> Result<Curve, Error> {
    let mut keys = having(curve, index)?;
    let key = keys[index];
    let (before, after) = (index.saturating_sub(1), (index + 1).min(keys.len() - 1));
    let across = chord(&keys[before], &keys[after]);
    let (in_slope, out_slope) = match style {
        Style::Linear if before < index && index < after => {
            (chord(&keys[before], &key), chord(&key, &keys[after]))
        }
        Style::Smooth | Style::Linear => (across, across),
        Style::Flat => (0.0, 0.0),
        Style::Hold => {
            keys[index].out_slope = f64::INFINITY;
            return super::curve(&keys);
        }
    };
    if keys[after].in_slope.is_infinite() {
        keys[after].in_slope = 0.0;
    }
    keys[index] = Key::new(key.time, key.value, in_slope, out_slope);
    super::curve(&keys)
}
