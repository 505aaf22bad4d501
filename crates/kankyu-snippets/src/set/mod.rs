//! The named motions of one project, and the files that they export as.
//!
//! ```
//! use kankyu_snippets::set::{Set, from_tokens, source, tokens};
//! use kankyu_snippets::{Language, Options};
//!
//! let rows = vec!["hud slide~back-out~0.3".parse()?, "bob~sine-in-out~1~yoyo".parse()?];
//! let set = Set::new("My game", rows)?;
//! assert!(source(&set, &Options::new(Language::Rust)).contains("pub fn hud_slide(t: f32)"));
//! assert_eq!(from_tokens(&tokens(&set))?, set);
//! # Ok::<(), kankyu_snippets::set::Error>(())
//! ```

mod css;
mod error;
mod identifiers;
mod names;
mod parts;
mod source;
mod text;
mod tokens;

use kankyu::chain::Chain;
use kankyu::follow::Follower;
use kankyu::input::rounded;
use kankyu::recipes::{Drive, Recipe};
use kankyu::{Curve, Timing};

pub use css::css;
pub use error::Error;
pub use identifiers::identifiers;
pub use source::source;
pub use tokens::{from_tokens, tokens};

/// The most rows that a set may have.
pub const MAX_ROWS: usize = 200;

/// The most characters in the name of a set or of a row.
pub const MAX_NAME_CHARS: usize = 100;

/// The largest tokens file that is read, in bytes.
pub const MAX_FILE_BYTES: usize = kankyu::input::MAX_FILE_BYTES;

/// Motions in order, under a name.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Set {
    /// Any text, or none.
    pub name: String,
    /// The motions.
    pub rows: Vec<Row>,
}

/// A motion and its name. Its text is the name with each `~` doubled, a `~`, and the motion's text.
#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    /// Any text, or none. Rows may share a name.
    pub name: String,
    /// The motion.
    pub motion: Kept,
}

/// Any motion with its timing. It prints as text that parses back to an equal value.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Kept {
    /// `CURVE~SECONDS~LOOP~DELAY`, which may stop after any part.
    Curve {
        /// An easing, an offset, keys or an engine's curve.
        curve: Curve,
        /// The duration: from 0.001 to 3600, or a spring's settling time.
        seconds: f64,
        /// The delay and loop.
        timing: Timing,
    },
    /// `chain(SEGMENT|SEGMENT)~LOOP~DELAY`, which may stop after any part.
    Chain {
        /// The segments.
        chain: Chain,
        /// The delay and loop.
        timing: Timing,
    },
    /// `follow(FOLLOWER)`.
    Follower(Follower),
    /// `recipe(RECIPE)`.
    Recipe(Recipe),
}

impl Set {
    /// Refuses more than [`MAX_ROWS`] rows, and any name of more than [`MAX_NAME_CHARS`].
    pub fn new(name: &str, rows: Vec<Row>) -> Result<Self, Error> {
        if rows.len() > MAX_ROWS {
            return Err(Error::TooManyRows);
        }
        check_name(name)?;
        rows.iter().try_for_each(|row| check_name(&row.name))?;
        let name = name.into();
        Ok(Self { name, rows })
    }
}

/// Refuses a name of more than [`MAX_NAME_CHARS`].
pub fn check_name(name: &str) -> Result<(), Error> {
    match name.chars().nth(MAX_NAME_CHARS) {
        Some(_) => Err(Error::NameTooLong { given: name.into() }),
        None => Ok(()),
    }
}

/// A recipe's tracks, each as a motion under the track's name.
fn tracks(recipe: &Recipe) -> Vec<Row> {
    let rows = recipe.tracks().map(|(track, drive)| Row {
        name: track.name.into(),
        motion: match drive {
            Drive::Curve(curve) => Kept::Curve {
                curve: curve.clone(),
                seconds: rounded(recipe.track_seconds(track.name).unwrap_or_default(), 12),
                timing: Timing::default(),
            },
            Drive::Follower(follower) => Kept::Follower(follower.clone()),
        },
    });
    rows.collect()
}
