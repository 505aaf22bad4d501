//! Numbers as people type and read them.

use std::borrow::Cow;

use crate::error::{Error, ErrorKind};

pub(crate) const MAX_DISTANCE: f64 = 1e6;

/// [`to_ascii`], in lower case.
pub fn fold(text: &str) -> String {
    let mut text = to_ascii(text);
    text.make_ascii_lowercase();
    text
}

/// Trims text and turns what a Japanese keyboard or a word processor produces (full-width letters
/// and digits, typographic minus signs and spaces) into ASCII. A long-vowel mark is a minus
/// unless it follows kana.
pub fn to_ascii(text: &str) -> String {
    folded_lines(text.trim(), |c| if c == '\n' { ' ' } else { c })
}

/// [`to_ascii`], with no copy of text that is so already.
pub(crate) fn as_ascii(text: &str) -> Cow<'_, str> {
    let text = text.trim();
    match printable_length(text) == text.len() {
        true => text.into(),
        false => to_ascii(text).into(),
    }
}

/// [`to_ascii`], untrimmed and with its line breaks. Each character that was not printable ASCII
/// then goes through `finish`.
pub(crate) fn folded_lines(mut text: &str, finish: fn(char) -> char) -> String {
    let mut folded = String::with_capacity(text.len());
    loop {
        let (printable, rest) = text.split_at(printable_length(text));
        folded += printable;
        let Some(c) = rest.chars().next() else {
            return folded;
        };
        let is_kana = |last| matches!(last, 'ぁ'..='ヺ' | 'ー' | 'ｦ'..='ﾟ');
        let stays = c == '\n' || c == 'ー' && folded.ends_with(is_kana);
        folded.push(finish(if stays { c } else { plain(c) }));
        text = &rest[c.len_utf8()..];
    }
}

/// What is before and after the first of an ASCII `mark`. In a build for size, this is several times
/// as quick as [`str::split_once`] on short pieces.
pub(crate) fn split_at_byte(text: &str, mark: u8) -> (&str, Option<&str>) {
    let (bytes, mut at) = (text.as_bytes(), 0);
    while at < bytes.len() && bytes[at] != mark {
        at += 1;
    }
    let (before, rest) = text.split_at(at);
    (before, rest.get(1..))
}

/// How many bytes of printable ASCII the text starts with.
fn printable_length(text: &str) -> usize {
    let mut rest = text.as_bytes();
    while let [b' '..=b'~', after @ ..] = rest {
        rest = after;
    }
    text.len() - rest.len()
}

// Unicode's NFKC is not this: it keeps the dashes, and would make `t2` of `t²`.
fn plain(c: char) -> char {
    match c {
        '！'..='～' => char::from((u32::from(c) - 0xFEE0) as u8),
        '−' | '‐' | '‑' | '–' | 'ー' => '-',
        '、' => ',',
        '。' => '.',
        '〜' => '~',
        c if c.is_whitespace() => ' ',
        c => c,
    }
}

/// Reads a finite number, with a decimal point or comma, in ASCII or full-width digits, and with
/// or without the `f` that source code puts after it. `what` names the number in the error.
///
/// ```
/// assert_eq!(kankyu::input::number("１,２５", "period"), Ok(1.25));
/// assert!(kankyu::input::number("1e999", "period").is_err());
/// ```
pub fn number(text: &str, what: &str) -> Result<f64, Error> {
    // A file has a million numbers, nearly all of which need no folding.
    let parsed = text.parse::<f64>().or_else(|_| {
        let folded = as_ascii(text);
        let digits = folded.strip_suffix(['f', 'F']).unwrap_or(&folded);
        match split_at_byte(digits, b',') {
            (whole, Some(decimals)) => [whole, ".", decimals].concat().parse(),
            (_, None) => digits.parse(),
        }
    });
    match parsed {
        // Adding zero turns -0 into 0.
        Ok(value) if value.is_finite() => Ok(value + 0.0),
        _ => Err(Error::new(ErrorKind::NotANumber {
            what: what.into(),
            given: text.trim().into(),
        })),
    }
}

/// Whether it is part of a word, in English or Japanese.
pub(crate) fn is_wordy(c: char) -> bool {
    c.is_ascii_alphanumeric() || matches!(c, 'À'..='ӿ' | 'ぁ'..='ヺ' | 'ー' | '一'..)
}

/// Reads a [`number`] and refuses it outside `min..=max`. Either error gives the range.
///
/// `1,000` is refused as ambiguous if both 1 and 1000 are in the range.
pub fn number_within(text: &str, what: &str, min: f64, max: f64) -> Result<f64, Error> {
    match number(text, what) {
        Ok(decimal) if (min..=max).contains(&decimal) => {
            match in_thousands(text).filter(|grouped| (min..=max).contains(grouped)) {
                None => Ok(decimal),
                Some(grouped) => Err(Error::new(ErrorKind::AmbiguousNumber {
                    what: what.into(),
                    given: text.trim().into(),
                    decimal,
                    grouped,
                })),
            }
        }
        _ => Err(out_of_range(what, min, max, text.trim())),
    }
}

/// The number, if it has one comma and that may mark thousands.
fn in_thousands(text: &str) -> Option<f64> {
    let text = as_ascii(text);
    let (head, tail) = text.split_once(',')?;
    let (thousands, rest) = (head.parse::<i16>().ok()?, tail.parse::<u16>().ok()?);
    let is_grouped = (1..1000).contains(&thousands.unsigned_abs()) && tail.len() == 3;
    is_grouped.then(|| f64::from(thousands) * 1000.0 + f64::from(rest).copysign(thousands.into()))
}

/// Reads a distance of up to a million either way, with or without `px`.
///
/// ```
/// assert_eq!(kankyu::input::distance("-12,5 px"), Ok(-12.5));
/// assert!(kankyu::input::distance("1,000").is_err());
/// ```
pub fn distance(text: &str) -> Result<f64, Error> {
    amount::read(
        text,
        "distance",
        (-MAX_DISTANCE, MAX_DISTANCE),
        amount::PIXELS,
    )
}

/// Numbers that may be typed with their unit.
pub(crate) mod amount {
    use super::{Error, fold, number_within, rounded};

    /// The spellings of a unit, each with how many of it make 1.
    pub type Units = &'static [(&'static str, f64)];

    pub const PIXELS: Units = &[("px", 1.0)];
    pub const PIXELS_PER_SECOND: Units = &[("px/s", 1.0)];
    pub const DEGREES: Units = &[("°", 1.0), ("º", 1.0), ("deg", 1.0), ("度", 1.0)];
    pub const SHARE: Units = &[("%", 100.0)];
    pub const FACTOR: Units = &[("x", 1.0), ("×", 1.0), ("%", 100.0)];

    pub fn read(
        text: &str,
        what: &str,
        (min, max): (f64, f64),
        units: Units,
    ) -> Result<f64, Error> {
        let folded = fold(text);
        let typed = |(unit, count): &(&str, f64)| Some((folded.strip_suffix(unit)?, *count));
        match units.iter().find_map(typed).unwrap_or((text, 1.0)) {
            (digits, 1.0) => number_within(digits, what, min, max),
            (digits, count) => {
                let [min, max] = [min, max].map(|limit| rounded(limit * count, 12));
                Ok(rounded(number_within(digits, what, min, max)? / count, 12))
            }
        }
    }
}

/// Refuses a value outside a range.
pub(crate) fn within(name: &str, value: f64, (min, max): (f64, f64)) -> Result<f64, Error> {
    match (min..=max).contains(&value) {
        true => Ok(value),
        false => Err(out_of_range(name, min, max, &value.to_string())),
    }
}

pub(crate) fn out_of_range(what: &str, min: f64, max: f64, given: &str) -> Error {
    Error::new(ErrorKind::OutOfRange {
        what: what.into(),
        min,
        max,
        given: given.into(),
    })
}

/// Rounds to `digits` significant digits, so that the result prints no longer than that.
pub fn rounded(value: f64, digits: i32) -> f64 {
    if !value.is_normal() {
        return value + 0.0;
    }
    let shift = digits - 1 - value.abs().log10().floor() as i32;
    // Powers of ten up to 1e22 are exact, so the result is the nearest float to the decimal.
    const POWERS: [f64; 23] = [
        1e0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15, 1e16,
        1e17, 1e18, 1e19, 1e20, 1e21, 1e22,
    ];
    let scale = POWERS[shift.unsigned_abs().min(22) as usize];
    if shift >= 0 {
        (value * scale).round() / scale + 0.0
    } else {
        (value / scale).round() * scale
    }
}
