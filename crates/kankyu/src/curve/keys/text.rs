//! The arguments of `keys()`.

use super::{MAX_KEYS, curve, having, replace};
use crate::curve::Curve;
use crate::error::{Error, ErrorKind};
use crate::keyframe::{Field, Key, from_numbers, numbers};
use crate::number::{fold, number};

/// What `keys` alone stands for.
pub(crate) const EXAMPLE: &str = "0 0 0 3, 0.4 1.2 0 0, 1 1 0 0";

impl Field {
    /// `curve` with this number of the key at `index` set as a person typed it. A slope may be
    /// `inf`.
    pub fn typed(self, curve: &Curve, index: usize, text: &str) -> Result<Curve, Error> {
        let mut numbers = numbers(&having(curve, index)?[index]);
        numbers[self as usize] = self.read(index, text)?;
        replace(curve, index, from_numbers(&numbers))
    }

    /// Spells this number of `key` as curve text does.
    pub fn print(self, key: &Key) -> String {
        let number = self.of(key);
        if number == Key::UNWEIGHTED {
            return "0.333333".into();
        }
        number.to_string()
    }

    fn read(self, index: usize, text: &str) -> Result<f64, Error> {
        let (min, max) = self.range();
        match (fold(text).trim_start_matches(['+', '-']), number(text, "")) {
            ("inf" | "infinity" | "∞", _) if self.is_slope() => Ok(f64::INFINITY),
            (_, Ok(number)) if (min..=max).contains(&number) => Ok(number),
            _ => Err(self.refusal(index, text)),
        }
    }
}

pub(crate) fn parse(arguments: &str) -> Result<Curve, Error> {
    let separator = if arguments.contains(';') { ';' } else { ',' };
    let texts = arguments.split_terminator(separator);
    let mut keys = Vec::new();
    for (index, text) in texts.take(MAX_KEYS + 1).enumerate() {
        let words: Vec<&str> = text.split(' ').filter(|word| !word.is_empty()).collect();
        if words.len() != 4 && words.len() != 6 {
            return Err(Error::new(ErrorKind::BadKey {
                number: index + 1,
                given: text.trim().into(),
            }));
        }
        let mut numbers = [Key::UNWEIGHTED; 6];
        for (field, word) in Field::ALL.into_iter().zip(words) {
            numbers[field as usize] = field.read(index, word)?;
        }
        keys.push(from_numbers(&numbers));
    }
    curve(&keys)
}

/// What [`parse`] reads back as this key.
pub(crate) fn print(key: &Key) -> String {
    let is_plain = key.in_weight == Key::UNWEIGHTED && key.out_weight == Key::UNWEIGHTED;
    let words = Field::ALL.map(|field| field.print(key));
    words[..if is_plain { 4 } else { 6 }].join(" ")
}
