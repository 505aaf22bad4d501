//! The named motions of one project.
//!
//! ```
//! use kankyu::set::Set;
//!
//! let rows = vec!["hud slide~back-out~0.3".parse()?, "hit~shake~0.4~strength=37".parse()?];
//! let set = Set::new("My game", rows)?;
//! assert_eq!(set.rows[1].animation.motion().unwrap().effect.strength, Some(37.0));
//! # Ok::<(), kankyu::Error>(())
//! ```

pub(crate) mod comment;
mod text;

use super::chain::Chain;
use super::follow::Follower;
pub use super::name::{MAX_NAME_CHARS, check_name};
use super::recipes::Recipe;
use super::timeline::Timeline;
use super::{Motion, Timing};
use crate::error::{Error, ErrorKind};

/// The most rows that a set may have.
pub const MAX_ROWS: usize = 200;

/// A set can grow past its limit when two tabs add to it at once, and its file must still open.
pub(crate) const MAX_RESTORED_ROWS: usize = 1000;

/// Motions in order, under a name.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Set {
    /// Any text, or none.
    pub name: String,
    /// The motions.
    pub rows: Vec<Row>,
}

/// An animation and its name. Its text is the name with each `~` doubled, a `~`, and the
/// animation's text.
#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    /// Any text, or none. Rows may share a name.
    pub name: String,
    /// What it plays.
    pub animation: Animation,
}

/// Anything that a row can hold. It prints as text that parses back to an equal value.
#[derive(Clone, Debug, PartialEq)]
pub enum Animation {
    /// A motion's text. It has a duration, unless it is a spring in its own time.
    Motion(Motion),
    /// `chain(SEGMENT|SEGMENT)~LOOP~DELAY`, which may stop after any part.
    Chain {
        /// The segments.
        chain: Chain,
        /// The delay, and one of [`Chain::LOOPS`] without a count.
        timing: Timing,
    },
    /// `follow(FOLLOWER)`.
    Follower(Follower),
    /// `recipe(RECIPE)`.
    Recipe(Recipe),
    /// `timeline(PART|PART)~LOOP~DELAY`.
    Timeline(Timeline),
}

impl Animation {
    /// The motion, if it is one.
    pub fn motion(&self) -> Option<&Motion> {
        match self {
            Self::Motion(motion) => Some(motion),
            _ => None,
        }
    }
}

impl From<Motion> for Animation {
    fn from(motion: Motion) -> Self {
        Self::Motion(motion.or_over(Motion::USUAL_SECONDS))
    }
}

impl Set {
    /// Refuses more than [`MAX_ROWS`] rows, and any name of more than [`MAX_NAME_CHARS`].
    pub fn new(name: &str, rows: Vec<Row>) -> Result<Self, Error> {
        if rows.len() > MAX_ROWS {
            return Err(Error::new(ErrorKind::TooManyRows { max: MAX_ROWS }));
        }
        Self::restored(name, rows)
    }

    /// A set that was once written out. It may have up to [`MAX_RESTORED_ROWS`].
    pub(crate) fn restored(name: &str, rows: Vec<Row>) -> Result<Self, Error> {
        if rows.len() > MAX_RESTORED_ROWS {
            return Err(Error::new(ErrorKind::TooManyRows { max: MAX_ROWS }));
        }
        check_name(name)?;
        rows.iter().try_for_each(|row| check_name(&row.name))?;
        let name = name.into();
        Ok(Self { name, rows })
    }
}
