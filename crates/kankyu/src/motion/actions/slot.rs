//! One target's pose, and the actions that run on it.

use super::pose::{Channels, OPACITY, Pose};
use super::queue::INSTANT;
use super::run::{CLOCK_LIMIT, Run};

/// A time in which nothing starts or ends on a target, and frames leave its slot alone.
#[derive(Clone, Copy, Default)]
pub(super) struct Rest {
    seconds: f64,
    /// How much of it has passed. The clocks of the target's runs are behind by this.
    passed: f64,
}

impl Rest {
    /// Lets a frame pass, unless the rest may end within it.
    pub fn outlasts(&mut self, frame_seconds: f64) -> bool {
        let outlasts = self.seconds - self.passed - frame_seconds > 2.0 * INSTANT;
        if outlasts {
            self.passed += frame_seconds;
        }
        outlasts
    }
}

#[derive(Clone, Default)]
pub(super) struct Slot {
    /// Changes when its target is removed, so that the next one here has another name.
    pub generation: u64,
    /// The pose without the tweens under way.
    pub settled: Channels,
    /// In order of their ids.
    pub runs: Vec<Run>,
    /// The sum of the lasting tweens under way, kept while many may start at one moment.
    offsets: Option<Box<Channels>>,
}

impl Slot {
    /// The pose between frames.
    pub fn pose(&self, rest: Rest) -> Pose {
        let mut pose = self.settled;
        self.runs
            .iter()
            .for_each(|run| run.add_offsets(-rest.passed, &mut pose));
        Pose::of(pose)
    }

    pub fn find(&self, id: u64) -> Option<usize> {
        self.runs.binary_search_by_key(&id, |run| run.id).ok()
    }

    /// Ends its rest, and brings its runs up to date.
    pub fn wake(&mut self, rest: &mut Rest) {
        let passed = std::mem::take(rest).passed;
        if passed > 0.0 {
            let playing = self.runs.iter_mut().filter(|run| !run.paused);
            playing.for_each(|run| run.catch_up(passed));
        }
    }

    /// At the end of a frame, drops the runs that are over and begins a rest.
    pub fn rest(&mut self) -> Rest {
        self.runs.retain(|run| !run.is_over());
        let playing = self.runs.iter().filter(|run| !run.paused);
        let seconds = playing.map(Run::quiet_for).fold(CLOCK_LIMIT, f64::min);
        Rest {
            seconds,
            passed: 0.0,
        }
    }

    /// Takes a run to its next event, and ends the tweens that end there.
    pub fn reach_event(&mut self, run: usize) {
        self.runs[run].reach_event(&mut self.settled);
    }

    /// Starts what is due in a run that has reached its event, with `left` seconds of the frame to
    /// come.
    pub fn start_what_is_due(&mut self, run: usize, left: f64) {
        let mut due = self.runs[run].take_due();
        while let Some(next) = self.runs[run].next_tween(&mut due) {
            let (tween, _) = &next.item;
            let from = if tween.absolute {
                self.origin(tween.channel, left)
            } else {
                0.0
            };
            self.runs[run].start(next, from, &mut self.settled, self.offsets.as_deref_mut());
        }
    }

    /// The sum of its tweens holds for one moment only.
    pub fn leave_moment(&mut self) {
        self.offsets = None;
    }

    /// Where an absolute tween starts from: the channel's value without what will swing back.
    fn origin(&mut self, channel: usize, left: f64) -> f64 {
        let offsets = self.offsets.get_or_insert_with(|| {
            let mut offsets = Channels::default();
            self.runs
                .iter()
                .for_each(|run| run.add_lasting_offsets(left, &mut offsets));
            Box::new(offsets)
        });
        let (settled, offset) = (&mut self.settled[channel], offsets[channel]);
        if channel == OPACITY {
            // A fade starts from what is seen, even if the last was stopped in its overshoot.
            *settled = settled.max(-offset).min(1.0 - offset);
        }
        *settled + offset
    }
}
