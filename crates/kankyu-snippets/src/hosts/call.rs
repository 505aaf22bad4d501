//! The line of code that picks an engine's own curve.

use crate::snippet::Approximation;

/// An engine's own call, and how what it plays differs from the motion.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Call {
    /// The code.
    pub code: String,
    /// Empty if it plays the same motion.
    pub differences: Vec<Difference>,
    /// What it plays, where that is another curve and is known.
    pub approximation: Option<Approximation>,
}

/// One way in which an engine's call differs from the motion that it stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Difference {
    /// It swings another number of times.
    #[non_exhaustive]
    Swings {
        /// How many times the engine's swings.
        count: u32,
    },
    /// Its swings shrink by equal steps, whatever the decay.
    ShrinksEvenly,
    /// Each swing takes longer than the last.
    SlowsDown,
    /// It turns at corners, where the motion is smooth.
    Corners,
    /// It takes other directions at each play, so no seed repeats it.
    Random,
    /// At this duration its period is below the engine's least, so it swings more slowly.
    PeriodTooShort,
}
