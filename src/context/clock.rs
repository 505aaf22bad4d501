//! The one clock that every preview follows.

use leptos::prelude::*;

use crate::reactive::{Shared, shared};

/// How long the previews rest at each end before they play again. The
/// keyframes in `style/stand-ins.css` have the same rests.
const REST_SECONDS: [f64; 2] = [0.2, 0.6];

/// A longer gap between frames is a hidden tab or a stall, which is not caught up on.
const MAX_FRAME_SECONDS: f64 = 0.25;

#[derive(Clone, Copy)]
pub struct Clock {
    pub playing: Shared<bool>,
    /// From 0 to 1.
    pub progress: Shared<f64>,
    /// Whether something other than the previews is moving, and so needs frames while paused.
    pub busy: Shared<bool>,
    /// The length of the last frame in seconds. It is set on every frame.
    pub frame: Shared<f64>,
    rested: StoredValue<f64>,
}

pub fn use_clock() -> Clock {
    expect_context()
}

impl Default for Clock {
    fn default() -> Self {
        Self {
            playing: shared(true),
            progress: shared(0.0),
            busy: shared(false),
            frame: shared(0.0),
            rested: StoredValue::new(0.0),
        }
    }
}

impl Clock {
    /// Goes to where the clock would be `seconds` after it began a motion of `duration`.
    pub fn catch_up(&self, seconds: f64, duration: f64) {
        let [before, after] = REST_SECONDS;
        let (progress, rested) = match seconds % (duration + after + before) {
            moving if moving < duration => (moving / duration, 0.0),
            resting if resting < duration + after => (1.0, resting - duration),
            waiting => (0.0, waiting - duration - after),
        };
        self.progress.set(progress);
        self.rested.set_value(rested);
    }

    pub fn needs_frames(&self) -> bool {
        self.playing.get() || self.busy.get()
    }

    /// Takes a frame that was `seconds` long, when progress 0 to 1 lasts `duration`.
    pub fn tick(&self, seconds: f64, duration: f64) {
        let seconds = seconds.clamp(0.0, MAX_FRAME_SECONDS);
        self.frame.set(seconds);
        if !self.playing.get_untracked() {
            return;
        }
        let (progress, rested) = (self.progress.get_untracked(), self.rested.get_value());
        let (next, rested) = advance(progress, rested, seconds, duration);
        self.rested.set_value(rested);
        if next != progress {
            self.progress.set(next);
        }
    }

    /// Pauses at `progress`.
    pub fn scrub(&self, progress: f64) {
        self.playing.set(false);
        self.progress.set(progress.clamp(0.0, 1.0));
    }
}

/// The progress, and the time rested at an end, `seconds` later.
fn advance(progress: f64, rested: f64, seconds: f64, duration: f64) -> (f64, f64) {
    let rested = rested + seconds;
    match progress {
        0.0 if rested < REST_SECONDS[0] => (0.0, rested),
        1.0 if rested < REST_SECONDS[1] => (1.0, rested),
        1.0 => (0.0, 0.0),
        _ => ((progress + seconds / duration).min(1.0), 0.0),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn playing_at(progress: f64) -> Clock {
        let clock = Clock::default();
        clock.scrub(progress);
        clock.playing.set(true);
        clock
    }

    #[test]
    fn a_frame_stamped_early_does_not_go_back() {
        let clock = playing_at(0.0);
        clock.tick(-0.004, 1.0);
        assert_eq!(clock.progress.get_untracked(), 0.0);
    }

    #[test]
    fn an_hour_in_a_hidden_tab_is_not_caught_up_on() {
        let clock = playing_at(0.5);
        clock.tick(3600.0, 1.0);
        assert_eq!(clock.progress.get_untracked(), 0.75);
    }

    #[test]
    fn it_catches_up_with_a_motion_that_has_been_looping() {
        let clock = Clock::default();
        let seen = [0.25, 1.3, 1.7, 4.1].map(|seconds| {
            clock.catch_up(seconds, 1.0);
            (clock.progress.get_untracked() * 100.0).round()
        });
        assert_eq!(seen, [25.0, 100.0, 0.0, 50.0]);
    }

    #[test]
    fn it_rests_at_the_end_and_starts_again() {
        let clock = playing_at(0.9);
        let seen = [0.25; 6].map(|seconds| {
            clock.tick(seconds, 1.0);
            clock.progress.get_untracked()
        });
        assert_eq!(seen, [1.0, 1.0, 1.0, 0.0, 0.25, 0.5]);
    }
}
