//! Why a motion cannot be written in some format.

use std::fmt;

/// What a format cannot hold of a motion. It prints as an English sentence.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Unsupported {
    /// The delay.
    Delay,
    /// This kind of loop.
    Loop,
    /// The count of a loop's rounds.
    Count,
    /// A curve that does not go from 0 to 1.
    Ends,
    /// A chain.
    Chain,
    /// A timeline.
    Timeline,
    /// A timeline without a clip.
    Empty,
    /// A switch between a timeline's sequences that no CSS transition can make.
    Sequences,
    /// The largest export of this format misses the tolerance.
    Tolerance {
        /// Its error, as a share of the travel.
        error: f64,
    },
}

impl fmt::Display for Unsupported {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Delay => "This format cannot hold a delay.",
            Self::Loop => "This format cannot hold that kind of loop.",
            Self::Count => "This format cannot hold a count of rounds.",
            Self::Ends => "This format holds only a curve from 0 to 1.",
            Self::Chain => "This format cannot hold a chain.",
            Self::Timeline => "This format cannot hold a timeline.",
            Self::Empty => "This timeline has no clips.",
            Self::Sequences => {
                "CSS can switch between sequences only if each has one plain clip on every track."
            }
            Self::Tolerance { .. } => "This format cannot follow the curve within the tolerance.",
        })
    }
}

impl std::error::Error for Unsupported {}
