//! One spring in the words of SwiftUI, Jetpack Compose, Flutter, react-spring, Motion and
//! Reanimated. [`lines`] and [`motion_lines`] write them, and [`input`](crate::input) reads them.
//!
//! ```
//! let spring: kankyu::Curve = "spring(duration=0.5, bounce=0.3)".parse()?;
//! let lines = kankyu::springs::lines(&spring, spring.natural_seconds().unwrap());
//! assert_eq!(lines[0].code, ".spring(duration: 0.5, bounce: 0.3)");
//! assert_eq!(lines[1].code, "spring(dampingRatio = 0.7f, stiffness = 157.91f)");
//! # Ok::<(), kankyu::Error>(())
//! ```

mod account;
pub(crate) mod anime;
mod compose;
mod core_animation;
mod flutter;
mod loose;
mod motion;
mod physics;
mod react_native;
mod react_spring;
mod reanimated;
mod search;
mod swiftui;
mod timing;

use std::fmt;

use crate::curve::Curve;
use crate::number::rounded;
use crate::read::{Found, Source};
use physics::Spring;
pub use timing::{Refusal, Unheld, motion_lines};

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
    fn new(dialect: &'static str, code: String) -> Self {
        Self {
            dialect,
            code,
            caveats: Vec::new(),
        }
    }

    fn noting(mut self, applies: bool, caveat: Caveat) -> Self {
        self.caveats.extend(applies.then_some(caveat));
        self
    }
}

/// The line for each library, or none if `curve` is no spring. The lines settle in `seconds`: give
/// [`Curve::natural_seconds`] for the spring as it is.
pub fn lines(curve: &Curve, seconds: f64) -> Vec<Line> {
    let writers = [
        swiftui::write,
        compose::write,
        flutter::write,
        react_spring::write,
        motion::write,
        reanimated::write,
    ];
    Spring::of(curve, seconds).map_or(Vec::new(), |spring| {
        writers.iter().map(|write| write(spring)).collect()
    })
}

/// Claims each spring in some pasted text.
pub(crate) fn read(source: &Source, found: &mut Found) {
    let readers = [
        swiftui::read,
        core_animation::read,
        compose::read,
        flutter::read,
        react_spring::read,
        react_native::read,
        motion::read,
        reanimated::read,
        loose::read,
    ];
    for read in readers {
        read(source, found);
    }
}

/// A number for a line. Five digits move the curve by far less than a pixel.
fn short(number: f64) -> f64 {
    rounded(number, 5)
}

/// `, key: value` for a JavaScript object, unless the value is the library's default.
fn unless_default(key: &str, value: f64, default: f64) -> String {
    match value == default {
        true => String::new(),
        false => format!(", {key}: {}", short(value)),
    }
}

/// The `velocity` of a JavaScript object, unless the spring starts at rest.
fn velocity_entry(travels: f64) -> String {
    unless_default("velocity", travels, 0.0) + if travels == 0.0 { "" } else { " * distance" }
}
