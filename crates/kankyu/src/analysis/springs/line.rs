//! A spring as a line of some library's code.

use std::fmt;

use crate::number::rounded;

/// A spring as one library writes it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Line {
    /// The library's name, such as `SwiftUI`.
    pub dialect: &'static str,
    /// One line of code.
    pub code: String,
    /// What its user should know. Without any, the line moves as the spring does.
    pub caveats: Vec<Caveat>,
}

/// What a [`Line`] needs, or how it differs from the spring. A `gap` is the largest difference
/// between the two, as a share of the travel.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Caveat {
    /// The library takes a speed in the value's own units, so the line needs `distance`: the
    /// target less the start.
    NeedsDistance,
    /// The library has no overdamped springs. The line is a critically damped one of the same pace.
    #[non_exhaustive]
    NoOverdamping {
        /// How far off that is.
        gap: f64,
    },
    /// The library may play this overdamped spring as a critically damped one.
    MayNotOverdamp,
    /// The library's present version drops a first speed that points away from the target.
    NoBackwardStart,
    /// Each round of its loop ends when the library deems the spring at rest, by its own threshold.
    OwnRounds,
    /// The library works in steps of a millisecond, which are too long for this spring.
    #[non_exhaustive]
    Stepped {
        /// How far off it is, up to 1.
        gap: f64,
    },
}

impl fmt::Display for Caveat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (sentence, gap) = match *self {
            Self::NeedsDistance => ("“distance” is the target less the start", None),
            Self::NoOverdamping { gap } => ("It has no overdamped springs", Some(gap)),
            Self::MayNotOverdamp => ("It may play this spring as critically damped", None),
            Self::NoBackwardStart => ("It drops a first speed away from the target", None),
            Self::OwnRounds => (
                "A round ends when the library deems the spring at rest",
                None,
            ),
            Self::Stepped { gap } => ("It works in steps of 1 ms", Some(gap)),
        };
        f.write_str(sentence)?;
        if let Some(gap) = gap {
            write!(f, ", so this is up to {} % off", rounded(gap * 100.0, 2))?;
        }
        f.write_str(".")
    }
}

impl Line {
    pub(super) fn new(dialect: &'static str, code: String) -> Self {
        Self {
            dialect,
            code,
            caveats: Vec::new(),
        }
    }

    pub(super) fn noting(mut self, applies: bool, caveat: Caveat) -> Self {
        self.caveats.extend(applies.then_some(caveat));
        self
    }
}

/// A number for a line. Five digits move the curve by far less than a pixel.
pub(super) fn short(number: f64) -> f64 {
    rounded(number, 5)
}

/// `, key: value` for a JavaScript object, unless the value is the library's default.
pub(super) fn unless_default(key: &str, value: f64, default: f64) -> String {
    match value == default {
        true => String::new(),
        false => format!(", {key}: {}", short(value)),
    }
}

/// The `velocity` of a JavaScript object, unless the spring starts at rest.
pub(super) fn velocity_entry(travels: f64) -> String {
    unless_default("velocity", travels, 0.0) + if travels == 0.0 { "" } else { " * distance" }
}
