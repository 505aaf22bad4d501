//! Finding a curve in what people paste.

use super::code::{self, is_key, is_number, value_of};
use super::{check_length, css, names, split_list};
use crate::curve::Curve;
use crate::error::{Error, ErrorKind};
use crate::families::keyed::KEYED;
use crate::number::{fold, is_wordy, number};
use crate::presets::PRESETS;

/// A curve found in pasted text.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Pasted {
    /// The curve.
    pub curve: Curve,
    /// The duration that came with it, as in a CSS `transition`.
    pub seconds: Option<f64>,
}

/// Finds the curve in curve text, in a CSS declaration, in four Bézier numbers or a spring's
/// settings as design tools and source code write them, or else in a name among other words. Of
/// several transitions, it takes the first.
///
/// ```
/// let pasted = kankyu::input::paste("transition: opacity 300ms ease-out;")?;
/// assert_eq!((pasted.curve.to_string().as_str(), pasted.seconds), ("ease-out", Some(0.3)));
/// let pasted = kankyu::input::paste("new Vector4(0.4f, 0f, 0.2f, 1f)")?;
/// assert_eq!(pasted.curve.to_string(), "cubic-bezier(0.4, 0, 0.2, 1)");
/// # Ok::<(), kankyu::Error>(())
/// ```
pub fn paste(text: &str) -> Result<Pasted, Error> {
    check_length(text)?;
    let folded = fold(text);
    let text = folded.trim_matches([' ', ';', ',', '"', '\'', '`']);
    let refusal = match text.parse() {
        Ok(curve) => {
            let seconds = None;
            return Ok(Pasted { curve, seconds });
        }
        Err(refusal) => refusal,
    };
    // Keys, an offset, and curve text with named parameters keep their own errors.
    if text.split_once('(').is_some_and(|(name, rest)| {
        let named = names::lookup(name).filter(|_| !name.contains(['.', '=']));
        let is_whole = rest.find(')').is_some_and(|close| close + 1 == rest.len());
        name.trim() == KEYED.name
            || is_whole && named.is_some_and(|curve| rest.contains('=') || curve.is_offset())
    }) {
        return Err(refusal);
    }
    if let Some(found) = declaration(text) {
        return found;
    }
    let timed = |curve: Curve| Pasted {
        seconds: code::seconds(text).filter(|_| curve.natural_seconds().is_none()),
        curve,
    };
    let found = spring(text).or_else(|| bezier(text));
    let found = found.or_else(|| name_among_words(text).map(Ok));
    found.unwrap_or(Err(refusal)).map(timed)
}

/// The duration that a line of code gives its tween, in seconds.
pub fn seconds_in(text: &str) -> Option<f64> {
    code::seconds(&fold(text))
}

/// Settings such as `{ type: "spring", stiffness: 300, damping: 20 }`.
fn spring(text: &str) -> Option<Result<Curve, Error>> {
    let mut settings = String::new();
    for key in [
        "stiffness",
        "damping",
        "mass",
        "velocity",
        "duration",
        "bounce",
    ] {
        settings.extend(value_of(text, key).map(|value| format!("{key}={value},")));
    }
    let is_spring = text.contains("stiffness") || text.contains("spring");
    (is_spring && !settings.is_empty()).then(|| format!("spring({settings})").parse())
}

/// A number without Rust's type suffix.
fn untyped(word: &str) -> &str {
    let digits = word.trim_end_matches("f32").trim_end_matches("f64");
    digits.trim_end_matches('_')
}

fn bezier(text: &str) -> Option<Result<Curve, Error>> {
    let bare = text.trim_matches([' ', '(', ')', '[', ']', '{', '}']);
    if !bare.contains(['(', ')', '[', ']', '{', '}', ':', '=', '/']) {
        let list: Vec<&str> = split_list(bare, 4).into_iter().map(untyped).collect();
        let numbers = list.iter().filter(|piece| is_number(piece)).count();
        // One bad number among four is refused by name.
        if numbers > 1 && (numbers == list.len() || numbers == 3 && list.len() == 4) {
            return Some(css::bezier_from(&list));
        }
    }
    // Digits that are part of a name are left out.
    let mut numbers = Vec::new();
    for word in text.split(|c: char| !(is_wordy(c) || "._-".contains(c))) {
        let is_duration = value_of(text, "duration").is_some_and(|it| std::ptr::eq(it, word));
        if is_number(word) && !is_duration {
            numbers.push(untyped(word));
        }
    }
    (numbers.len() == 4).then(|| css::bezier_from(&numbers))
}

/// A name with a direction, as in `easeOutBack(t)`, `Curves.easeOut` or a link to easings.net.
fn name_among_words(text: &str) -> Option<Curve> {
    let words = |joiners: &'static str| text.split(move |c| !(is_wordy(c) || joiners.contains(c)));
    let directed =
        |word: &&str| word.contains("out") || word.contains("in") && word.contains("ease");
    let names = words("._-").chain(words("_-")).take(100);
    names.filter(directed).find_map(names::lookup)
}

/// The words of CSS, each function whole with its arguments, and each top-level comma.
fn words(text: &str) -> Vec<&str> {
    let mut words = Vec::new();
    let mut rest = text;
    while let Some(first) = rest.chars().next() {
        let in_word = |c: char| is_wordy(c) || c == '-' || c == '.';
        let mut end = rest
            .find(|c| !in_word(c))
            .unwrap_or(rest.len())
            .max(first.len_utf8());
        if ["cubic-bezier", "steps", "linear"].contains(&&rest[..end])
            && rest[end..].starts_with('(')
        {
            end = rest.find(')').map_or(rest.len(), |close| close + 1);
        }
        let word;
        (word, rest) = rest.split_at(end);
        // In source code, `ease` can be a key or a function.
        if !is_wordy(first) || word.ends_with(')') || !(is_key(rest) || rest.starts_with('(')) {
            words.push(word);
        }
    }
    words
}

fn css_time(word: &str) -> Option<f64> {
    let (digits, per_second) = match word.strip_suffix("ms") {
        Some(digits) => (digits, 1000.0),
        None => (word.strip_suffix('s')?, 1.0),
    };
    Some(number(digits, "duration").ok()? / per_second)
}

/// The first easing in some CSS, with the duration of the same transition.
fn declaration(text: &str) -> Option<Result<Pasted, Error>> {
    let is_easing = |word: &&&str| {
        word.len() > 1 && word.contains('(')
            || **word == "linear"
            || PRESETS
                .iter()
                .any(|preset| preset.is_css_keyword() && preset.name == **word)
    };
    let words = words(text);
    let first_time = |words: &[&str]| words.iter().find_map(|word| css_time(word));
    let transitions = || words.split(|word| *word == ",");
    let (easing, seconds) = match transitions()
        .find_map(|words| Some((*words.iter().find(is_easing)?, first_time(words))))
    {
        Some(found) => found,
        None if text.contains("var(") => {
            return Some(Err(Error::new(ErrorKind::CssVariable)));
        }
        None if text.contains("transition") || text.contains("animation") => {
            ("ease", Some(first_time(&words)?))
        }
        None => return None,
    };
    let seconds = seconds.or_else(|| code::seconds(text));
    Some(easing.parse().map(|curve| Pasted { curve, seconds }))
}
