//! Easing curves with analytic velocities, derived facts and one text format.
//!
//! ```
//! use kankyu::{Curve, Feel};
//!
//! let curve: Curve = "elastic-out(period=0.4)".parse()?;
//! let (from, to, elapsed, duration) = (0.0, 100.0, 0.2, 0.8);
//! let x = from + (to - from) * curve.value(elapsed / duration);
//! assert!(x > to);
//! assert!(curve.facts().feels(Feel::Overshoots));
//! # Ok::<(), kankyu::Error>(())
//! ```
//!
//! To play a curve in a game, use [`Ease`] and [`Tween`]. They come from `kankyu-ease`, which needs
//! neither `std` nor an allocator. [`Curve::to_ease`] and `Curve::from` convert.
//!
//! # Curve text
//!
//! Parameters are optional, and are shown here at their defaults.
//!
//! | Text | Curve |
//! |---|---|
//! | `linear`, `smoothstep`, `smootherstep` | |
//! | `FAMILY-in`, `-out`, `-in-out`, `-out-in` | for `sine quad cubic quart quint expo circ back elastic bounce power rate` |
//! | `back-out(overshoot=1.70158)` | or `back-out(peak=15%)` |
//! | `elastic-out(amplitude=1, period=0.3, decay=10, exact-ends=false)` | or `elastic-out(peak=15%)` |
//! | `expo-out(exact-ends=false)` | |
//! | `bounce-out(bounces=3, restitution=0.5)` | |
//! | `power-out(exponent=2.5)`, `rate-out(rate=3)` | |
//! | `spring(stiffness=100, damping=10, mass=1, velocity=0)` | or `spring(duration=0.5, bounce=0.3)` |
//! | `hermite(start=1, end=0)` | the cubic with those slopes |
//! | `punch(swings=6, decay=5)`, `shake(swings=12, decay=2.5, seed=1)`, `arc`, `pulse` | offsets, which end where they start |
//! | `keys(0 0 0 3, 0.4 1.2 0 0, 1 1 0 0)` | through [`keys`] of time, value, in slope and out slope |
//! | `ease`, `cubic-bezier()`, `steps()`, `linear()` | CSS easings, without `calc()` |
//! | `material-standard`, `material-emphasized-decelerate`, … | Material 3's tokens |
//! | `dotween:Ease.OutElastic(amplitude=2)` | one of the [`engines`]' own curves |
#![warn(missing_docs)]

pub mod actions;
mod artists;
#[doc(hidden)]
pub mod blueprint;
mod catalogue;
pub mod chain;
mod curve;
mod ease;
pub mod engines;
mod error;
mod excursion;
mod facts;
mod families;
mod feel;
pub mod follow;
pub mod keys;
pub mod matching;
mod motion;
mod number;
mod parameter;
mod peak;
mod phrase;
mod presets;
mod read;
pub mod recipes;
pub mod set;
mod shape;
mod solve;
mod spring_forms;
pub mod springs;
mod text;
mod time;

pub use catalogue::{Entry, catalogue, search};
pub use curve::Curve;
pub use error::{Error, ErrorKind};
pub use excursion::Excursion;
pub use facts::{Facts, Jump};
pub use feel::Feel;
pub use kankyu_ease::{Direction, Ease, Float, Lerp, Tuned, Tuning, TuningError, Tween, functions};
pub use kankyu_ease::{Key, keyed, offsets};
pub use motion::{Axis, Effect, Loop, Motion, Phase, Property, Timing};
pub use parameter::{Parameter, ParameterKind};
pub use phrase::Phrase;

/// Reading what people type and paste.
pub mod input {
    pub use crate::artists::{Listing, MAX_FILE_BYTES, MAX_FILE_CURVES, Unread, read_file};
    pub use crate::artists::{MAX_SET_FILE_BYTES, is_set_file, read_set};
    #[doc(hidden)]
    pub use crate::error::{not_one_of, quoted};
    pub use crate::number::{distance, number, number_within};
    #[doc(hidden)]
    pub use crate::number::{fold, rounded, to_ascii};
    pub use crate::read::paste::{Pasted, paste};
    pub use crate::read::{Hints, Note, Reading, Scale, Setting, Subject, read};
    pub use crate::time::{DELAY_RANGE, DURATION_RANGE, TimeReader};
}

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
