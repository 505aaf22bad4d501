//! A key of a keyed curve, and its six numbers.

use std::fmt;

/// One key, in 64 bits.
pub type Key = kankyu_ease::Key<f64>;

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
}

impl fmt::Display for Field {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Time => "time",
            Self::Value => "value",
            Self::InSlope => "in slope",
            Self::OutSlope => "out slope",
            Self::InWeight => "in weight",
            Self::OutWeight => "out weight",
        })
    }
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
