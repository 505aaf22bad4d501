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
//! | `formula(1 - pow(1 - t, 3))` | a [`formula`] of your own |
//! | `ease`, `cubic-bezier()`, `steps()`, `linear()` | CSS easings, without `calc()` |
//! | `material-standard`, `material-emphasized-decelerate`, … | Material 3's tokens |
//! | `dotween:Ease.OutElastic(amplitude=2)` | one of the [`engines`]' own curves |
#![warn(missing_docs)]

// The layers, from the top. Each imports only those below it.
mod import;

mod analysis;

mod motion;

mod curve;

mod error;
mod keyframe;
mod number;
mod solve;
mod text;
mod time;

pub use analysis::matching;
pub use curve::Curve;
#[doc(hidden)]
pub use curve::blueprint;
pub use curve::catalogue::{Entry, catalogue, search};
pub use curve::excursion::Excursion;
pub use curve::facts::{Facts, Jump};
pub use curve::feel::Feel;
pub use curve::parameter::{Parameter, ParameterKind};
pub use curve::phrase::Phrase;
pub use error::{Error, ErrorKind};
pub use kankyu_ease::{Degrees, Easing, ParseEaseError, Radians, Srgba, Zoom};
pub use kankyu_ease::{Direction, Ease, Float, Lerp, Tuned, Tuning, TuningError, Tween, functions};
pub use kankyu_ease::{Key, keyed, offsets};
pub use motion::{Axis, Effect, Loop, Motion, Phase, Property, Timing};
pub use motion::{actions, follow, recipes, set, timeline};

/// Motions joined end to end: how fast each side of a join is, and how to make them agree.
///
/// ```
/// use kankyu::chain::Chain;
///
/// let chain = Chain::new(vec!["linear~10~1".parse()?, "rate-out~-10~1~background".parse()?])?;
/// let join = &chain.joins()[0];
/// assert_eq!((join.before, join.after), (10.0, f64::INFINITY));
///
/// let fix = &chain.remedies(0).fixes[0];
/// assert!(chain.with(fix.index, fix.segment.clone())?.joins()[0].is_smooth());
/// # Ok::<(), kankyu::Error>(())
/// ```
pub mod chain {
    pub use crate::analysis::joins::{
        Fix, FixKind, Join, Obstacle, ObstacleKind, Remedies, Verdict,
    };
    pub use crate::motion::chain::{Chain, Mover, Segment};
}

/// The easing curves that game engines and tween libraries really have, under their own names.
///
/// ```
/// use kankyu::Curve;
/// use kankyu::engines::{Engine, Likeness};
///
/// let theirs: Curve = "dotween:Ease.OutElastic".parse()?;
/// assert!(theirs.facts().overshoot > 0.86);
///
/// let port = Engine::named("dotween").unwrap().port(&"elastic-out".parse()?);
/// assert_eq!(port.likeness, Likeness::Same);
/// assert_eq!(port.nearest.unwrap().curve.get("amplitude"), Some(1.0));
/// # Ok::<(), kankyu::Error>(())
/// ```
pub mod engines {
    pub use crate::analysis::offset_call::OffsetCall;
    pub use crate::analysis::port::{Likeness, Port};
    pub use crate::curve::engine::Engine;
    pub use crate::curve::engines::names::search;
    pub use crate::import::find;
}

/// Curves of your own, as functions of `t`.
///
/// ```
/// use kankyu::formula::{self, Flaw};
///
/// let curve = formula::read("float Settle(float t, float k = 5f) => 1f - Mathf.Exp(-k * t);")?;
/// assert_eq!(curve.to_string(), "formula(k = 5; 1 - exp(-k * t))");
/// assert!(matches!(formula::flaws(&curve)[..], [Flaw::End(_)]));
/// assert_eq!(formula::fixed(&curve).unwrap().value(1.0), 1.0);
///
/// let known = formula::recognise(&formula::read("t * t * (4.5 * t - 3.5)")?);
/// assert_eq!(known.unwrap().to_string(), "back-in(overshoot=3.5)");
/// # Ok::<(), formula::Mistake>(())
/// ```
pub mod formula {
    pub use crate::analysis::flaws::{Flaw, fixed, flaws};
    pub use crate::analysis::recognise::recognise;
    pub use crate::curve::formula::print::text;
    pub use crate::import::formula::{Mistake, read};
}

/// Reading what people type and paste.
pub mod input {
    #[doc(hidden)]
    pub use crate::error::{not_one_of, quoted};
    pub use crate::import::{DecimalMark, Table, TableChoice, TimeUnit};
    pub use crate::import::{Hints, Note, Reading, Scale, Setting, Subject, read};
    pub use crate::import::{Listing, MAX_FILE_BYTES, MAX_FILE_CURVES, Unread, read_file};
    pub use crate::import::{MAX_SET_FILE_BYTES, is_set_file, read_set, read_set_partly};
    pub use crate::import::{Pasted, paste};
    pub use crate::number::{distance, number, number_within};
    #[doc(hidden)]
    pub use crate::number::{fold, rounded, to_ascii};
    pub use crate::time::TimeReader;
}

/// Keyed curves, in Unity's model, and what a graph editor does to them. Each edit gives a new
/// curve. An index counts from 0, and a point is `(time, value)`.
///
/// ```
/// use kankyu::keys::{self, Style};
///
/// let curve = "keys(0 0 0 0, 1 1 0 0)".parse()?;
/// let (curve, index) = keys::insert(&curve, 0.5)?;
/// let curve = keys::move_to(&curve, index, (0.4, 1.2))?;
/// let curve = keys::restyle(&curve, index, Style::Flat)?;
/// assert_eq!(curve.to_string(), "keys(0 0 0 0, 0.4 1.2 0 0, 1 1 0 0)");
/// # Ok::<(), kankyu::Error>(())
/// ```
pub mod keys {
    pub use crate::analysis::joins::{Kink, kinks};
    pub use crate::analysis::key_fit::fit;
    pub use crate::curve::keys::{Grip, Side, Style, drag_handle, handle, restyle};
    pub use crate::curve::keys::{
        MAX_KEYS, curve, from_stops, insert, move_to, of, remove, replace, stops,
    };
    pub use crate::keyframe::{Field, Key};
}

/// One spring in the words of SwiftUI, Jetpack Compose, Flutter, react-spring, Motion and
/// Reanimated. [`lines`](springs::lines) and [`motion_lines`](springs::motion_lines) write them,
/// and [`input`] reads them.
///
/// ```
/// let spring: kankyu::Curve = "spring(duration=0.5, bounce=0.3)".parse()?;
/// let lines = kankyu::springs::lines(&spring, spring.natural_seconds().unwrap());
/// assert_eq!(lines[0].code, ".spring(duration: 0.5, bounce: 0.3)");
/// assert_eq!(lines[1].code, "spring(dampingRatio = 0.7f, stiffness = 157.91f)");
/// # Ok::<(), kankyu::Error>(())
/// ```
pub mod springs {
    pub use crate::analysis::springs::{Caveat, Line, Refusal, Unheld, lines, motion_lines};
}

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
