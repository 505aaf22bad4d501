//! One target's pose, and the actions that run on it.

use super::pose::{Channels, Pose};
use super::run::Run;

#[derive(Clone, Default)]
pub(super) struct Slot {
    /// Changes when its target is removed, so that the next one here has another name.
    pub generation: u64,
    /// The pose without the tweens under way.
    pub settled: Channels,
    /// In order of their ids.
    pub runs: Vec<Run>,
    /// Whether a run has ended in this frame.
    pub has_finished: bool,
    /// The sum of the tweens under way, kept while many may start at one moment.
    offsets: Option<Box<Channels>>,
}

impl Slot {
    /// The pose between frames.
    pub fn pose(&self) -> Pose {
        let mut pose = self.settled;
        self.runs
            .iter()
            .for_each(|run| run.add_offsets(0.0, &mut pose));
        Pose::of(pose)
    }

    pub fn find(&self, id: u64) -> Option<usize> {
        self.runs.binary_search_by_key(&id, |run| run.id).ok()
    }

    pub fn drop_finished(&mut self) {
        self.runs.retain(|run| !run.is_over());
        self.has_finished = false;
    }

    /// Takes a run to its next event, and ends the tweens that end there.
    pub fn reach_event(&mut self, run: usize) {
        self.offsets = None;
        self.runs[run].reach_event(&mut self.settled);
    }

    /// Starts what is due in a run that has reached its event, with `left` seconds of the frame to
    /// come.
    pub fn start_what_is_due(&mut self, run: usize, left: f64) {
        let mut due = self.runs[run].take_due();
        while let Some(next) = self.runs[run].next_tween(&mut due) {
            let (tween, _) = &next.item;
            let from = if tween.absolute {
                self.value(tween.channel, left)
            } else {
                0.0
            };
            self.runs[run].start(next, from, &mut self.settled, self.offsets.as_deref_mut());
        }
    }

    fn value(&mut self, channel: usize, left: f64) -> f64 {
        let offsets = self.offsets.get_or_insert_with(|| {
            let mut offsets = Channels::default();
            self.runs
                .iter()
                .for_each(|run| run.add_offsets(left, &mut offsets));
            Box::new(offsets)
        });
        self.settled[channel] + offsets[channel]
    }
}
