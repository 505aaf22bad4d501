//! Keyed curves, in Unity's model, and what a graph editor does to them. Each edit gives a new
//! curve. An index counts from 0, and a point is `(time, value)`.
//!
//! ```
//! use kankyu::keys::{self, Style};
//!
//! let curve = "keys(0 0 0 0, 1 1 0 0)".parse()?;
//! let (curve, index) = keys::insert(&curve, 0.5)?;
//! let curve = keys::move_to(&curve, index, (0.4, 1.2))?;
//! let curve = keys::restyle(&curve, index, Style::Flat)?;
//! assert_eq!(curve.to_string(), "keys(0 0 0 0, 0.4 1.2 0 0, 1 1 0 0)");
//! # Ok::<(), kankyu::Error>(())
//! ```

mod edit;
mod fit;
mod kinks;
mod stops;
mod tangents;
pub(crate) mod text;

pub use edit::{insert, move_to, remove, replace};
pub use fit::fit;
pub use kinks::{Kink, kinks};
pub use stops::{from_stops, stops};
pub use tangents::{Grip, Side, Style, drag_handle, handle, restyle};

use crate::Direction;
use crate::curve::Curve;
use crate::error::{Error, ErrorKind};
use crate::families::keyed::KEYED;
use crate::number::rounded;

/// One key, in 64 bits.
pub type Key = kankyu_ease::Key<f64>;

/// The most keys that a curve may have.
pub const MAX_KEYS: usize = 1000;

const MAX_VALUE: f64 = 1e6;
const MAX_SLOPE: f64 = 1e9;

/// One of the six numbers of a key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Field {
    /// From 0 to 1.
    Time,
    /// Within ±1,000,000.
    Value,
    /// Within ±1,000,000,000, or infinite for a hold.
    InSlope,
    /// As `InSlope`.
    OutSlope,
    /// From 0 to 1.
    InWeight,
    /// As `InWeight`.
    OutWeight,
}

impl Field {
    /// All six, in the order of curve text.
    pub const ALL: [Self; 6] = [
        Self::Time,
        Self::Value,
        Self::InSlope,
        Self::OutSlope,
        Self::InWeight,
        Self::OutWeight,
    ];

    /// This number of `key`.
    pub fn of(self, key: &Key) -> f64 {
        numbers(key)[self as usize]
    }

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

fn tidy(number: f64) -> f64 {
    rounded((number * 1e9).round() / 1e9, 12)
}

/// The keys of a keyed curve. For any other curve, see [`fit`].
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
fn chord(a: &Key, b: &Key) -> f64 {
    worked_out_slope((b.value - a.value) / (b.time - a.time))
}

/// A slope that nobody typed: in range, and short enough to read.
fn worked_out_slope(slope: f64) -> f64 {
    rounded(slope.clamp(-MAX_SLOPE, MAX_SLOPE), 7)
}

pub(crate) fn numbers(key: &Key) -> [f64; 6] {
    [
        key.time,
        key.value,
        key.in_slope,
        key.out_slope,
        key.in_weight,
        key.out_weight,
    ]
}

pub(crate) fn from_numbers(numbers: &[f64; 6]) -> Key {
    let [time, value, in_slope, out_slope, in_weight, out_weight] = *numbers;
    Key::new(time, value, in_slope, out_slope).weighted(in_weight, out_weight)
}

pub(crate) fn unpacked(values: &[f64]) -> Vec<Key> {
    values.as_chunks().0.iter().map(from_numbers).collect()
}
