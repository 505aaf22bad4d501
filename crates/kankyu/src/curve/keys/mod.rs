//! Keyed curves, and what a graph editor does to them.

mod edit;
mod stops;
mod tangents;
pub(crate) mod text;

pub use edit::{insert, move_to, remove, replace};
pub use stops::{from_stops, stops};
pub use tangents::{Grip, Side, Style, drag_handle, handle, restyle};

use super::Curve;
use super::families::keyed::KEYED;
use crate::error::{Error, ErrorKind};
use crate::keyframe::{Field, Key, unpacked};
use crate::number::rounded;
use kankyu_ease::Direction;

/// The most keys that a curve may have.
pub const MAX_KEYS: usize = 1000;

pub(crate) const MAX_VALUE: f64 = 1e6;
const MAX_SLOPE: f64 = 1e9;

impl Field {
    fn is_slope(self) -> bool {
        matches!(self, Self::InSlope | Self::OutSlope)
    }

    fn range(self) -> (f64, f64) {
        match self {
            Self::Value => (-MAX_VALUE, MAX_VALUE),
            Self::InSlope | Self::OutSlope => (-MAX_SLOPE, MAX_SLOPE),
            Self::Time | Self::InWeight | Self::OutWeight => (0.0, 1.0),
        }
    }

    fn refusal(self, index: usize, given: &str) -> Error {
        let (min, max) = self.range();
        Error::new(ErrorKind::KeyOutOfRange {
            number: index + 1,
            field: self,
            min,
            max,
            given: given.trim().into(),
        })
    }

    /// The number as a curve keeps it: short enough that the most keys fit in curve text.
    fn kept(self, index: usize, number: f64) -> Result<f64, Error> {
        let (min, max) = self.range();
        let is_weight = matches!(self, Self::InWeight | Self::OutWeight);
        match number {
            _ if self.is_slope() && number.is_infinite() => Ok(f64::INFINITY),
            _ if is_weight && (number - Key::UNWEIGHTED).abs() < 1e-6 => Ok(Key::UNWEIGHTED),
            _ if (min..=max).contains(&number) => Ok(tidy(number)),
            _ => Err(self.refusal(index, &number.to_string())),
        }
    }
}

pub(crate) fn tidy(number: f64) -> f64 {
    rounded((number * 1e9).round() / 1e9, 12)
}

/// The keys of a keyed curve. For any other curve, see [`fit`](crate::keys::fit).
pub fn of(curve: &Curve) -> Option<Vec<Key>> {
    curve.0.family.is(&KEYED).then(|| unpacked(&curve.0.values))
}

/// The curve through 2 to [`MAX_KEYS`] keys, whose times rise from 0 to 1. Numbers are kept to
/// nine decimals and twelve digits, and a weight within a millionth of a third is no weight.
pub fn curve(keys: &[Key]) -> Result<Curve, Error> {
    if !(2..=MAX_KEYS).contains(&keys.len()) {
        return Err(Error::new(match keys.len() {
            given @ ..2 => ErrorKind::TooFewKeys { number: given + 1 },
            _ => ErrorKind::TooManyKeys { max: MAX_KEYS },
        }));
    }
    let (mut values, mut previous) = (Vec::new(), -1.0);
    for (index, key) in keys.iter().enumerate() {
        for field in Field::ALL {
            values.push(field.kept(index, field.of(key))?);
        }
        let (number, time) = (index + 1, tidy(key.time));
        if time <= previous {
            return Err(Error::new(ErrorKind::KeyOutOfOrder {
                number,
                time,
                previous,
            }));
        }
        if index == 0 && time != 0.0 || number == keys.len() && time != 1.0 {
            return Err(Error::new(ErrorKind::KeyNotAtEnd {
                number,
                time,
                wanted: if index == 0 { 0.0 } else { 1.0 },
            }));
        }
        previous = time;
    }
    Curve::new(&KEYED, Direction::In, values)
}

/// The keys of a curve that has one at `index`.
fn having(curve: &Curve, index: usize) -> Result<Vec<Key>, Error> {
    let number = index.saturating_add(1);
    let keys = of(curve).filter(|keys| index < keys.len());
    keys.ok_or_else(|| Error::new(ErrorKind::NoSuchKey { number }))
}

/// The slope of the straight line between two keys.
pub(crate) fn chord(a: &Key, b: &Key) -> f64 {
    computed_slope((b.value - a.value) / (b.time - a.time))
}

/// A slope that nobody typed: in range, and short enough to read.
pub(crate) fn computed_slope(slope: f64) -> f64 {
    rounded(slope.clamp(-MAX_SLOPE, MAX_SLOPE), 7)
}
