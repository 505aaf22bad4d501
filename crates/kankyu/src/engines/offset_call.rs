//! An engine's own call for a punch or a shake.

use super::Engine;
use crate::curve::Curve;
use crate::matching::Match;

/// The arguments that bring an engine's own offset nearest to ours. It never has the same shape.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum OffsetCall {
    /// DOTween's `DOPunchPosition` and its like. Its swings shrink evenly and get slower, and each
    /// sets off at full speed.
    #[non_exhaustive]
    Punch {
        /// Its legs a second.
        vibrato: u32,
        /// How far it swings to the other side, from 0 to 1.
        elasticity: f64,
        /// How often it then swings out.
        swings: u32,
        /// What it plays, as keys, and the gap from ours; `None` if that takes too many keys.
        played: Option<Match>,
    },
    /// DOTween's `DOShakePosition` and its like. It goes in straight lines, and is another shake
    /// each time.
    #[non_exhaustive]
    Shake {
        /// Its legs a second.
        vibrato: u32,
        /// Whether its swings shrink.
        fade_out: bool,
        /// How often it then swings out.
        swings: u32,
    },
}

impl Engine {
    /// Its own call for a `punch` or a `shake` that lasts `seconds`, if it has one.
    pub fn offset_call(&self, curve: &Curve, seconds: f64) -> Option<OffsetCall> {
        (self.offset_call)(curve, seconds)
    }
}
