//! A timeline as a value.

use std::fmt;
use std::sync::{Arc, OnceLock};

use super::parts::{Clip, Marker, Object, Parts};
use super::plan::Plans;
use crate::curve::Curve;
use crate::error::Error;
use crate::motion::Timing;
use crate::time::DURATION_RANGE;

/// Objects whose properties move in clips, in one or more named sequences. It is always valid, and
/// clones are cheap.
///
/// Its text is `timeline(PART|PART|…)~LOOP~DELAY`, with the parts of [`Texts`](super::Texts).
#[derive(Clone, Default)]
pub struct Timeline(Arc<Shared>);

#[derive(Default)]
struct Shared {
    parts: Parts,
    plans: OnceLock<Plans>,
}

impl Timeline {
    /// Refuses, by name, the first part that is bad or is one too many.
    pub fn new(parts: Parts) -> Result<Self, Error> {
        parts.checked().map(Self::of_valid)
    }

    pub(super) fn of_valid(parts: Parts) -> Self {
        let plans = OnceLock::new();
        Self(Arc::new(Shared { parts, plans }))
    }

    pub(super) fn plans(&self) -> &Plans {
        self.0.plans.get_or_init(|| Plans::of(&self.0.parts))
    }

    /// A copy of all that it is made of, to change.
    pub fn parts(&self) -> Parts {
        self.0.parts.clone()
    }

    /// What moves.
    pub fn objects(&self) -> &[Object] {
        &self.0.parts.objects
    }

    /// The clips of every sequence, in the order in which they were given.
    pub fn clips(&self) -> &[Clip] {
        &self.0.parts.clips
    }

    /// The markers of every sequence.
    pub fn markers(&self) -> &[Marker] {
        &self.0.parts.markers
    }

    /// The names of its sequences, of which there is at least one.
    pub fn sequences(&self) -> &[String] {
        &self.0.parts.sequences
    }

    /// The delay and the loop of each sequence.
    pub fn timing(&self) -> Timing {
        self.0.parts.timing
    }

    /// The same, with each easing made linear. Offsets stay, as do curves that do not go from 0 to 1.
    pub fn linear(&self) -> Self {
        let (mut parts, linear) = (self.parts(), Curve::default());
        for Clip { motion, .. } in &mut parts.clips {
            if (motion.curve.start(), motion.curve.end()) == (0.0, 1.0) {
                motion.duration = Some(motion.seconds().clamp(DURATION_RANGE.0, DURATION_RANGE.1));
                motion.curve = linear.clone();
            }
        }
        Self::of_valid(parts)
    }
}

impl PartialEq for Timeline {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || self.0.parts == other.0.parts
    }
}

impl fmt::Debug for Timeline {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
