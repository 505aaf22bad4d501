//! The words of a CSS value.

use super::CSS;
use crate::curve::Curve;
use crate::curve::presets::PRESETS;
use crate::curve::text::css::function;
use crate::error::{Error, unknown, variable};
use crate::number::{fold, rounded};

/// The pieces between `separators` that are outside all brackets, without empty ones.
pub(super) fn split<'a>(text: &'a str, separators: &[char]) -> Vec<&'a str> {
    let mut depth = 0_usize;
    let pieces = text.split(|c: char| {
        match c {
            '(' | '{' => depth += 1,
            ')' | '}' => depth = depth.saturating_sub(1),
            _ => {}
        }
        depth == 0 && separators.contains(&c)
    });
    pieces
        .map(str::trim)
        .filter(|piece| !piece.is_empty())
        .collect()
}

/// The seconds in `300ms`, `.3s` or `calc(.3s * 2)`.
pub(in crate::import::dialects) fn time(word: &str) -> Option<f64> {
    let inside = word
        .strip_prefix("calc(")
        .and_then(|it| it.strip_suffix(')'));
    let mut parts = inside.unwrap_or(word).split(' ');
    let (Some(a), Some(sign), Some(b), None) =
        (parts.next(), parts.next(), parts.next(), parts.next())
    else {
        return plain_time(word);
    };
    let seconds = match (plain_time(a), sign, plain_time(b)) {
        (Some(a), "+", Some(b)) => a + b,
        (Some(a), "-", Some(b)) => a - b,
        (Some(a), "*", None) => a * b.parse::<f64>().ok()?,
        (None, "*", Some(b)) => a.parse::<f64>().ok()? * b,
        (Some(a), "/", None) => a / b.parse::<f64>().ok()?,
        _ => return None,
    };
    seconds.is_finite().then(|| rounded(seconds, 12))
}

fn plain_time(word: &str) -> Option<f64> {
    let digits = word.strip_suffix(['s', 'S'])?;
    let seconds = match digits.strip_suffix(['m', 'M']) {
        Some(digits) => rounded(digits.parse::<f64>().ok()? / 1000.0, 12),
        None => digits.parse().ok()?,
    };
    Some(seconds).filter(|seconds| seconds.is_finite())
}

fn keyword(word: &str) -> Option<Curve> {
    let mut keywords = PRESETS.iter().filter(|preset| preset.is_css_keyword());
    let preset = keywords.find(|preset| preset.name.eq_ignore_ascii_case(word));
    let linear = || word.eq_ignore_ascii_case("linear").then(Curve::default);
    preset.map(|preset| preset.curve()).or_else(linear)
}

pub(super) fn is_easing(word: &str) -> bool {
    let names = ["cubic-bezier", "steps", "linear"];
    match word.split_once('(') {
        Some((name, _)) => names.iter().any(|known| known.eq_ignore_ascii_case(name)),
        None => keyword(word).is_some(),
    }
}

/// Whether only a browser or a preprocessor can tell its value.
pub(super) fn is_variable(word: &str) -> bool {
    let calls = ["var(", "calc(", "theme(", "map-get(", "map.get(", "v-bind("];
    word.contains(['$', '@', '{']) || calls.iter().any(|call| word.starts_with(call))
}

/// An easing as strictly as CSS takes it.
pub(crate) fn easing(word: &str) -> Result<Curve, Error> {
    let word = word.trim();
    if is_easing(word) {
        keyword(word).map_or_else(|| function(&fold(word)), Ok)
    } else if is_variable(word) {
        Err(variable("timing-function", word))
    } else {
        Err(unknown(CSS, word.split('(').next().unwrap_or(word)))
    }
}
