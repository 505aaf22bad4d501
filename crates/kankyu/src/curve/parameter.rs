use crate::error::{Error, ErrorKind, not_one_of};
use crate::number::{fold, number_within, out_of_range};
use crate::time::TimeReader;

/// What sort of value a [`Parameter`] takes.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum ParameterKind {
    /// Any number in the range.
    Number,
    /// A whole number.
    Count,
    /// `false` or `true`, held as 0 or 1.
    Switch,
    /// One of these words, held as its index.
    Choice(&'static [&'static str]),
}

/// One thing that can be tuned on a curve.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Parameter {
    /// The key in curve text.
    pub name: &'static str,
    /// What it does, in plain words.
    pub about: &'static str,
    /// What sort of value it takes.
    pub kind: ParameterKind,
    /// Its value when curve text leaves it out.
    pub default: f64,
    /// The least and greatest values accepted.
    pub range: (f64, f64),
    /// The part of the range that is worth a slider's length.
    pub usual: (f64, f64),
    /// Whether its engine takes it in seconds. Curve text gives it for a motion of 1 s, so the
    /// engine's number is this one times the duration.
    pub in_seconds: bool,
    /// Whether it is a time, which may be typed in any unit.
    pub is_time: bool,
}

impl Parameter {
    pub(crate) const fn number(
        name: &'static str,
        default: f64,
        range: (f64, f64),
        usual: (f64, f64),
        about: &'static str,
    ) -> Self {
        Self {
            name,
            about,
            kind: ParameterKind::Number,
            default,
            range,
            usual,
            in_seconds: false,
            is_time: false,
        }
    }

    pub(crate) const fn time(self) -> Self {
        Self {
            is_time: true,
            ..self
        }
    }

    pub(crate) const fn timed(self) -> Self {
        Self {
            in_seconds: true,
            ..self
        }
    }

    pub(crate) const fn count(self) -> Self {
        Self {
            kind: ParameterKind::Count,
            ..self
        }
    }

    pub(crate) const fn switch(name: &'static str, about: &'static str) -> Self {
        Self {
            kind: ParameterKind::Switch,
            ..Self::number(name, 0.0, (0.0, 1.0), (0.0, 1.0), about)
        }
    }

    /// The first word is the default.
    pub(crate) const fn choice(
        name: &'static str,
        words: &'static [&'static str],
        about: &'static str,
    ) -> Self {
        let range = (0.0, (words.len() - 1) as f64);
        Self {
            kind: ParameterKind::Choice(words),
            ..Self::number(name, 0.0, range, range, about)
        }
    }

    pub(crate) const fn with_default(self, default: f64) -> Self {
        Self { default, ..self }
    }

    /// The words that stand for this parameter's values; empty for a number.
    pub fn words(&self) -> &'static [&'static str] {
        match self.kind {
            ParameterKind::Switch => &["false", "true"],
            ParameterKind::Choice(words) => words,
            ParameterKind::Number | ParameterKind::Count => &[],
        }
    }

    /// Reads a value as a person would type it.
    pub fn read(&self, text: &str) -> Result<f64, Error> {
        let words = self.words();
        // Text is often copied from source code, where `2f` is a float.
        let is_float = matches!(fold(text).as_bytes(), [b'0'..=b'9', b'f']);
        if self.is_time && !is_float {
            return TimeReader::SECONDS.within(text, self.name, self.range);
        } else if words.is_empty() {
            return self.check(number_within(text, self.name, self.range.0, self.range.1)?);
        }
        let folded = fold(text);
        match words.iter().position(|w| w.eq_ignore_ascii_case(&folded)) {
            Some(index) => Ok(index as f64),
            None => Err(not_one_of(self.name, words, text)),
        }
    }

    /// Spells a value as curve text does.
    pub fn print(&self, value: f64) -> String {
        match self.words().get(value as usize) {
            Some(word) => (*word).into(),
            None => value.to_string(),
        }
    }

    pub(crate) fn check(&self, value: f64) -> Result<f64, Error> {
        let (min, max) = self.range;
        if !(min..=max).contains(&value) {
            Err(out_of_range(self.name, min, max, &value.to_string()))
        } else if self.kind != ParameterKind::Number && value != value.floor() {
            Err(Error::new(ErrorKind::NotWhole {
                what: self.name,
                min,
                max,
                given: value,
            }))
        } else {
            Ok(value + 0.0)
        }
    }
}
