//! The one clock that every preview follows.

use kankyu::{Phase, Timing};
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
    /// Whether it is on the way back of a mirrored loop.
    is_mirrored: Shared<bool>,
    /// Whether something other than the previews is moving, and so needs frames while paused.
    pub busy: Shared<bool>,
    /// The length of the last frame in seconds. It is set on every frame.
    pub frame: Shared<f64>,
    /// The seconds for which it has played, for previews that each keep their own time.
    pub played: Shared<f64>,
    /// The rounds that have been played: the progress, but a loop takes it past 1.
    rounds: StoredValue<f64>,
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
            is_mirrored: shared(false),
            busy: shared(false),
            frame: shared(0.0),
            played: shared(0.0),
            rounds: StoredValue::new(0.0),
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
        self.go_to(progress, rested);
    }

    /// Plays from the start, so that a new delay can be seen.
    pub fn restart(&self) {
        self.go_to(0.0, 0.0);
    }

    fn go_to(&self, progress: f64, rested: f64) {
        self.progress.set(progress);
        self.is_mirrored.set(false);
        self.rounds.set_value(progress);
        self.rested.set_value(rested);
    }

    pub fn phase(&self) -> Phase {
        Phase {
            progress: self.progress.get(),
            is_mirrored: self.is_mirrored.get(),
        }
    }

    /// Where a motion is that has been playing by itself, with the usual rests. A paused page that
    /// has not played shows it under way.
    pub fn own_phase(&self, duration: f64, timing: Timing) -> Phase {
        let ([before, after], played) = (
            REST_SECONDS,
            self.played.get() + 0.35 * duration + timing.delay,
        );
        let Some(rounds) = timing.rounds() else {
            return timing.phase(played, duration);
        };
        let period = before + timing.delay + f64::from(rounds) * duration + after;
        timing.phase((played + before) % period - before, duration)
    }

    pub fn needs_frames(&self) -> bool {
        self.playing.get() || self.busy.get()
    }

    /// Takes a frame that was `seconds` long, when progress 0 to 1 lasts `duration`. Motion takes
    /// `slowness` times as long, and the rests do not.
    pub fn tick(&self, seconds: f64, duration: f64, mut timing: Timing, slowness: f64) {
        let seconds = seconds.clamp(0.0, MAX_FRAME_SECONDS);
        self.frame.set(seconds / slowness);
        if !self.playing.get_untracked() {
            return;
        }
        *self.played.write() += seconds / slowness;
        timing.delay *= slowness;
        let (rounds, rested) = advance(
            self.rounds.get_value(),
            self.rested.get_value(),
            seconds,
            duration * slowness,
            timing,
        );
        self.rounds.set_value(rounds);
        self.rested.set_value(rested);
        timing.delay = 0.0;
        let phase = timing.phase(rounds, 1.0);
        if phase.progress != self.progress.get_untracked() {
            self.progress.set(phase.progress);
        }
        if phase.is_mirrored != self.is_mirrored.get_untracked() {
            self.is_mirrored.set(phase.is_mirrored);
        }
    }

    /// Pauses at `progress`.
    pub fn scrub(&self, progress: f64) {
        self.playing.set(false);
        self.go_to(progress.clamp(0.0, 1.0), 0.0);
    }
}

/// The rounds played, and the time rested at an end, `seconds` later. Only what ends has a rest.
fn advance(rounds: f64, rested: f64, seconds: f64, duration: f64, timing: Timing) -> (f64, f64) {
    let (rested, end) = (
        rested + seconds,
        timing.rounds().map_or(f64::INFINITY, f64::from),
    );
    match rounds {
        0.0 if rested < REST_SECONDS[0] + timing.delay => (0.0, rested),
        _ if rounds < end => ((rounds + seconds / duration).min(end), 0.0),
        _ if rested < REST_SECONDS[1] => (end, rested),
        _ => (0.0, 0.0),
    }
}

#[cfg(test)]
mod tests {
    use kankyu::Loop;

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
        clock.tick(-0.004, 1.0, Timing::default(), 1.0);
        assert_eq!(clock.progress.get_untracked(), 0.0);
    }

    #[test]
    fn an_hour_in_a_hidden_tab_is_not_caught_up_on() {
        let clock = playing_at(0.5);
        clock.tick(3600.0, 1.0, Timing::default(), 1.0);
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
    fn a_yoyo_waits_once_and_then_never_rests() {
        let clock = playing_at(0.0);
        let seen = [0.25; 8].map(|seconds| {
            clock.tick(seconds, 0.5, Timing::new(0.5, Loop::Yoyo).unwrap(), 1.0);
            clock.progress.get_untracked()
        });
        assert_eq!(seen, [0.0, 0.0, 0.5, 1.0, 0.5, 0.0, 0.5, 1.0]);
    }

    #[test]
    fn a_counted_mirror_comes_back_afresh_and_then_rests() {
        let (clock, motion) = (
            playing_at(0.0),
            "quad-in~0.5~mirror~times=2"
                .parse::<kankyu::Motion>()
                .unwrap(),
        );
        let seen = [0.25; 6].map(|seconds| {
            clock.tick(seconds, 0.5, motion.timing, 1.0);
            untrack(|| clock.phase()).share(&motion.curve)
        });
        assert_eq!(seen, [0.25, 1.0, 0.75, 0.0, 0.0, 0.0]);
    }

    #[test]
    fn it_rests_at_the_end_and_starts_again() {
        let clock = playing_at(0.9);
        let seen = [0.25; 6].map(|seconds| {
            clock.tick(seconds, 1.0, Timing::default(), 1.0);
            clock.progress.get_untracked()
        });
        assert_eq!(seen, [1.0, 1.0, 1.0, 0.0, 0.25, 0.5]);
    }
}
