//! Motions played one after another.

mod segment;

pub use segment::{Mover, Segment};

use super::actions::Action;
use super::{Loop, Timing};
use crate::error::{Error, ErrorKind, not_one_of};

/// From 1 to 16 segments, played in turn; a timeline's [run](crate::timeline::Run) may have more.
/// Positions and speeds are the sprite's, relative to the background.
#[derive(Clone, Debug, PartialEq)]
pub struct Chain(pub(crate) Vec<Segment>);

impl Chain {
    /// The most segments that a chain may have.
    pub(crate) const MAX_SEGMENTS: usize = 16;

    /// The loops that a chain can have.
    pub const LOOPS: [Loop; 3] = [Loop::Once, Loop::Repeat, Loop::Yoyo];

    /// Refuses a count, and a loop that is not one of [`LOOPS`](Self::LOOPS).
    pub fn check_timing(timing: Timing) -> Result<Timing, Error> {
        if !Self::LOOPS.contains(&timing.looping) {
            let words = Self::LOOPS.map(Loop::name);
            return Err(not_one_of("loop", &words, timing.looping.name()));
        } else if timing.times.is_some() {
            let (holder, setting) = ("chain", "times");
            return Err(Error::new(ErrorKind::NotHeld { holder, setting }));
        }
        Ok(timing)
    }

    /// Joins the segments.
    pub fn new(segments: Vec<Segment>) -> Result<Self, Error> {
        match segments.len() {
            1..=Self::MAX_SEGMENTS => Ok(Self(segments)),
            _ => Err(Error::new(ErrorKind::SegmentCount {
                max: Self::MAX_SEGMENTS,
            })),
        }
    }

    /// The segments in order.
    pub fn segments(&self) -> &[Segment] {
        &self.0
    }

    /// This chain with the segment at `index` replaced.
    pub fn with(&self, index: usize, segment: Segment) -> Result<Self, Error> {
        let mut chain = self.clone();
        let missing = || {
            Error::new(ErrorKind::NoSuchSegment {
                number: index.saturating_add(1),
            })
        };
        *chain.0.get_mut(index).ok_or_else(missing)? = segment;
        Ok(chain)
    }

    /// How long the whole chain lasts.
    pub fn seconds(&self) -> f64 {
        self.0.iter().map(Segment::seconds).sum()
    }

    /// The position `seconds` after the start. Each segment ends exactly on its
    /// [`advance`](Segment::advance), and the next goes on from there.
    pub fn position(&self, mut seconds: f64) -> f64 {
        let mut position = 0.0;
        for segment in &self.0 {
            if seconds < segment.seconds() {
                let share = segment.curve().value(seconds / segment.seconds());
                return position + segment.travel() * share;
            }
            seconds -= segment.seconds();
            position += segment.advance();
        }
        position
    }

    /// What one mover does along x: its own segments, and a wait during the other's.
    pub fn action(&self, mover: Mover) -> Action {
        let step = |segment: &Segment| {
            let distance = if segment.mover() == mover {
                segment.distance()
            } else {
                0.0
            };
            Action::move_by(segment.seconds(), distance, 0.0).eased(segment.curve())
        };
        Action::sequence(self.0.iter().map(step).collect::<Vec<_>>())
    }
}
