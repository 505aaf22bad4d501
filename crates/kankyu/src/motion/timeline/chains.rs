//! A chain as a timeline, and back.

use super::definition::Timeline;
use super::parts::{Clip, Object, Parts, USUAL_SEQUENCE};
use super::runs::later;
use crate::error::Error;
use crate::motion::chain::{Chain, Segment};
use crate::motion::{Axis, Motion, Timing};

/// In the order of [`Mover`](crate::chain::Mover).
fn movers() -> Vec<Object> {
    ["sprite", "background"].map(Object::named).into()
}

impl Timeline {
    /// The objects `sprite` and `background`, with a clip for each segment. It refuses only a
    /// `timing` that no chain can have.
    pub fn of_chain(chain: &Chain, timing: Timing, axis: Axis) -> Result<Self, Error> {
        let mut start = 0.0;
        let clip = |segment: &Segment| {
            let mut motion = Motion::from(segment.curve().clone());
            (motion.duration, motion.timing.delay) = (Some(segment.seconds()), start);
            start = later(start, segment.seconds());
            Clip {
                by: Some(segment.distance()),
                ..Clip::new(segment.mover() as usize, axis.into(), motion)
            }
        };
        Self::new(Parts {
            objects: movers(),
            clips: chain.segments().iter().map(clip).collect(),
            timing,
            ..Parts::default()
        })
    }

    /// The chain that plays just as this does with its [`timing`](Self::timing), if it has nothing
    /// that [`of_chain`](Self::of_chain) would not give back.
    pub fn as_chain(&self) -> Option<(Chain, Axis)> {
        let is_bare = self.objects() == movers()
            && self.sequences() == [USUAL_SEQUENCE]
            && self.markers().is_empty()
            && self.clips().len() <= Chain::MAX_SEGMENTS
            && (0..self.tracks().len()).all(|track| self.initial(track).number() == 0.0);
        let axis = self.clips().first().filter(|_| is_bare)?.property.axis()?;
        let run = self.runs(0).pop()?;
        (run.start == 0.0 && run.clips.len() == self.clips().len()).then_some((run.chain, axis))
    }
}
