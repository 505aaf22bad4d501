//! The pace and the frames of a stage.

use kankyu::Motion;
use kankyu::timeline::Timeline;

use super::choices::{Pace, Unit, View};
use super::duration::Reader;
use super::page::Page;

/// How many frames a second are shown when a stage plays frame by frame.
pub const STEPPED_FRAMES_PER_SECOND: f64 = 6.0;

/// The frame that shows this progress through so many `frames`. The last one shows it finished.
pub fn frame_at(progress: f64, frames: f64) -> f64 {
    match progress * frames {
        frame if progress < 1.0 => (frame + 1e-6).floor(),
        frame => (frame - 1e-6).ceil(),
    }
}

impl Page {
    /// The timeline that is played and measured, then the other side of the Before and After switch.
    pub fn timelines(&self) -> (&Timeline, Option<&Timeline>) {
        match (self.timeline.get(), &self.timeline.unfixed) {
            (fixed, Some(unfixed)) if self.browsing.shows_unfixed => (unfixed, Some(fixed)),
            (fixed, unfixed) => (fixed, unfixed.as_ref()),
        }
    }

    /// A timeline's times are typed in seconds, or in frames at its own rate.
    pub fn timeline_reader(&self) -> Reader {
        Reader {
            unit: Unit::Seconds,
            frames_per_second: self.frame_rate.per_second(),
        }
    }

    /// How long the sequence that is shown plays. An empty one has the usual time.
    pub fn timeline_seconds(&self) -> f64 {
        match self.timelines().0.seconds(self.sequence()) {
            0.0 => Motion::USUAL_SECONDS,
            seconds => seconds,
        }
    }

    /// The rate at which the view's stage is stepped.
    pub fn frames_per_second(&self) -> f64 {
        match self.browsing.view {
            View::Timeline => self.frame_rate.per_second(),
            _ => self.unit.reader().frames_per_second,
        }
    }

    /// A view without a transport could not be sped up again, so it plays in real time.
    pub fn pace(&self) -> Pace {
        match self.browsing.view {
            View::Recipes | View::Set => Pace::Real,
            _ => self.browsing.pace,
        }
    }

    /// How many seconds one second of motion takes on screen.
    pub fn slowness(&self) -> f64 {
        match self.pace() {
            Pace::Real => 1.0,
            Pace::Half => 2.0,
            Pace::Fifth => 5.0,
            Pace::Frames => self.frames_per_second() / STEPPED_FRAMES_PER_SECOND,
        }
    }

    /// How many frames the sequence lasts, which need not be a whole number.
    pub fn timeline_frames(&self) -> f64 {
        self.timeline_seconds() * self.frame_rate.per_second()
    }

    /// The time in the sequence. Paused or frame by frame, it is that of a whole frame.
    pub fn timeline_seconds_at(&self, progress: f64, playing: bool) -> f64 {
        if playing && self.browsing.pace != Pace::Frames {
            progress * self.timeline_seconds()
        } else {
            frame_at(progress, self.timeline_frames()) / self.frame_rate.per_second()
        }
    }
}
