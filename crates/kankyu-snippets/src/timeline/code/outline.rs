//! What a timeline's type is written from. Its names are final but for their case, and its numbers
//! may be in terms of a recipe's sliders.

use kankyu::recipes::parts::{Again, Amount};
use kankyu::{Curve, Timing};

use crate::class::Field;
use crate::ir::Method;

pub(crate) struct Outline {
    pub about: String,
    /// The public fields, in the order of an amount's weights.
    pub sliders: Vec<Field>,
    pub timing: Timing,
    pub opening: Opening,
    pub sequences: Vec<Sequence>,
    pub tracks: Vec<Track>,
    pub markers: Vec<Marker>,
    pub curves: Vec<(String, Curve)>,
    /// Functions of progress for the clips that no curve plays by itself.
    pub loops: Vec<Method>,
}

/// What a new object does.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Opening {
    /// It waits for a sequence to be started.
    Waiting,
    /// It rests at the end of its last sequence.
    Finished,
    /// It plays its loop, and takes no command.
    Playing,
}

pub(crate) struct Sequence {
    pub name: String,
    /// The method that starts it.
    pub method: String,
    pub about: String,
    /// Without this rule, it always sets off from where it is.
    pub again: Option<Again>,
    /// It lasts until the latest of these.
    pub ends: Vec<Amount>,
}

pub(crate) struct Track {
    pub name: String,
    pub about: String,
    pub kind: Kind,
    pub copies: u32,
    pub stagger: f64,
    /// One, or a colour's three.
    pub channels: Vec<Channel>,
}

#[derive(PartialEq)]
pub(crate) enum Kind {
    Number,
    /// It is kept within 0 to 1.
    Opacity,
    /// The names of its red, green and blue.
    Colour([String; 3]),
}

/// One number of a track.
pub(crate) struct Channel {
    pub name: String,
    /// Its value before any sequence has played.
    pub initial: Amount,
    /// One for each sequence.
    pub plans: Vec<Plan>,
}

/// What a channel does in one sequence.
pub(crate) struct Plan {
    /// Where it is put when the sequence starts at rest.
    pub from: Option<Amount>,
    pub moves: Vec<Step>,
    pub offsets: Vec<Step>,
}

/// A clip, on one channel.
pub(crate) struct Step {
    /// The member that gives its share at some progress.
    pub function: String,
    pub curve: Curve,
    pub start: Amount,
    pub seconds: Amount,
    /// When the next move takes over, if that is before its end.
    pub cut: Option<f64>,
    /// Where it sets off, if not from where the channel is.
    pub from: Option<Amount>,
    /// Where a move goes, or an offset's strength.
    pub to: Amount,
    /// What each further copy adds to that.
    pub spread: f64,
    /// A comment, or none.
    pub note: String,
}

pub(crate) struct Marker {
    /// The flag that is true after the update which passed it, and the method that reads that.
    pub field: String,
    pub method: String,
    pub about: String,
    /// The index of a sequence, and a time in it.
    pub moments: Vec<(usize, Amount)>,
}

impl Channel {
    pub fn steps(&self) -> impl Iterator<Item = &Step> {
        (self.plans.iter()).flat_map(|plan| plan.moves.iter().chain(&plan.offsets))
    }
}

impl Step {
    /// Whether it changes the value at the moment when it starts, and so must not be read earlier.
    pub fn jumps(&self) -> bool {
        self.from.is_some() || self.curve.value(0.0) != 0.0
    }
}
