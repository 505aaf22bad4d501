//! The names in formulas. A [`Parameter`] lasts as long as the program, so each distinct name is
//! kept once, and never freed.

use std::sync::{Mutex, PoisonError};

use super::MAX_NUMBER;
use super::tree::Op;
use crate::curve::parameter::Parameter;

pub(crate) const MAX_NAME_BYTES: usize = 32;

/// In order of name, and then of span.
static KEPT: Mutex<Vec<&'static Parameter>> = Mutex::new(Vec::new());

/// Whether a new part may have this name, beside those that are `taken`. Camel case drops the
/// underscores, so names must differ without them.
pub(crate) fn is_available(name: &str, taken: &[&str]) -> bool {
    let letters = name.replace('_', "");
    name.len() <= MAX_NAME_BYTES
        && name.starts_with(|c: char| c.is_ascii_lowercase())
        && !["t", "pi"].contains(&letters.as_str())
        && Op::written(name).is_none()
        && !taken.iter().any(|other| other.replace('_', "") == letters)
}

/// The parameter `name`, whose slider spans 0 and at least one and a half times `value`.
pub(crate) fn parameter(name: &str, value: f64) -> &'static Parameter {
    let reach = 1.5 * value.abs();
    let spans = (-6..13).flat_map(|power| [1.0, 2.0, 5.0].map(|step| step * 10_f64.powi(power)));
    let span = { spans }.find(|span| *span >= reach).unwrap_or(MAX_NUMBER);
    let span = crate::number::rounded(span.min(MAX_NUMBER), 1);
    let usual = match value {
        0.0 => (-1.0, 1.0),
        ..0.0 => (-span, 0.0),
        _ => (0.0, span),
    };
    let mut kept = KEPT.lock().unwrap_or_else(PoisonError::into_inner);
    let at = kept.partition_point(|other| (other.name, other.usual) < (name, usual));
    if (kept.get(at)).is_none_or(|other| (other.name, other.usual) != (name, usual)) {
        let (name, range) = (String::from(name).leak(), (-MAX_NUMBER, MAX_NUMBER));
        let new = Parameter::number(name, 0.0, range, usual, "A named number in the formula.");
        kept.insert(at, Box::leak(Box::new(new)));
    }
    kept[at]
}

/// The one lasting copy of a name.
pub fn interned(name: &str) -> &'static str {
    parameter(name, 0.0).name
}
