//! A timeline as a function of time.

use super::definition::Timeline;
use super::parts::Property;
use super::plan::{Plan, Track};
use super::value::Value;

/// Sequences, tracks and clips are named by their indices, and copies are counted from 0. As with a
/// slice, an index that the timeline does not have is a panic.
impl Timeline {
    /// Each property that has a clip in any sequence, by object and then by first use.
    pub fn tracks(&self) -> &[Track] {
        &self.plans().tracks
    }

    /// The track of a name such as `card.x`.
    pub fn track(&self, name: &str) -> Option<usize> {
        self.tracks().iter().position(|track| {
            let rest = name.strip_prefix(self.objects()[track.object].name.as_str());
            rest.and_then(|rest| rest.strip_prefix('.')) == Some(track.property.key())
        })
    }

    /// The track that a clip is on.
    pub fn track_of(&self, clip: usize) -> usize {
        self.plans().track_of[clip]
    }

    /// A track's value before any sequence has played.
    pub fn initial(&self, track: usize) -> Value {
        self.plans().initial[track]
    }

    /// What a track does in a sequence.
    pub fn plan(&self, sequence: usize, track: usize) -> &Plan {
        &self.plans().plans[track][sequence]
    }

    /// How long one round of a sequence takes: until the last clip of the last copy has ended, and
    /// the last marker has come.
    pub fn seconds(&self, sequence: usize) -> f64 {
        self.plans().seconds[sequence]
    }

    /// The time within a sequence, `elapsed` seconds after it was started, by the delay and the loop
    /// of the whole.
    pub fn clock(&self, sequence: usize, elapsed: f64) -> f64 {
        let (timing, seconds) = (self.timing(), self.seconds(sequence));
        match elapsed - timing.delay {
            // In the first round no digit is lost, so a clip starts exactly when it says.
            played if (0.0..seconds).contains(&played) => played,
            _ => timing.progress(elapsed, seconds) * seconds,
        }
    }

    /// Where a track is at a time within a sequence that started at rest, after each sequence before
    /// it had played to its end.
    pub fn value(&self, sequence: usize, track: usize, copy: u32, seconds: f64) -> Value {
        let (plan, seconds) = (
            self.plan(sequence, track),
            self.own_time(track, copy, seconds),
        );
        let moved = plan.moved(plan.start(copy), copy, seconds);
        self.in_range(track, moved + plan.added(copy, seconds))
    }

    /// The values that a clip's 0 and 1 stand for, in [`value`](Self::value). An offset of a number
    /// has 0 and its strength. A clip that another hides wholly goes nowhere.
    pub fn range(&self, index: usize, copy: u32) -> (Value, Value) {
        let clip = &self.clips()[index];
        let plan = self.plan(clip.sequence, self.track_of(index));
        if let Some(offset) = plan.offsets.iter().find(|span| span.clip == index) {
            let from = match (&clip.property, clip.from_colour) {
                (_, Some(colour)) => colour.into(),
                (Property::Colour, _) => plan.moved(plan.start(copy), copy, clip.start()),
                _ => Value::default(),
            };
            return (from, from + offset.target(copy));
        }
        let mut at = plan.start(copy);
        for span in &plan.moves {
            if span.clip == index {
                return (span.from.unwrap_or(at), span.target(copy));
            } else if span.start() >= clip.start() {
                break;
            }
            at = span.moved(at, copy, span.end);
        }
        (at, at)
    }

    /// The time of the sequence at which the first copy was where this one is.
    pub(super) fn own_time(&self, track: usize, copy: u32, seconds: f64) -> f64 {
        seconds - self.objects()[self.tracks()[track].object].stagger * f64::from(copy)
    }

    pub(super) fn in_range(&self, track: usize, value: Value) -> Value {
        match self.tracks()[track].property {
            Property::Opacity => value.number().clamp(0.0, 1.0).into(),
            _ => value,
        }
    }
}
