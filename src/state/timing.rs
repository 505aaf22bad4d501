//! The delay, the loop and its count, of a motion or of the whole timeline.

use kankyu::chain::{Chain, Join, Verdict};
use kankyu::{Loop, Timing};

use super::Outcome;
use super::choices::Choice;
use super::duration::Reader;
use super::page::Page;
use super::place::Place;
use crate::locale::{Key, Message};

impl Choice for Loop {
    fn all() -> Vec<Self> {
        Self::ALL.into()
    }

    fn word(self) -> &'static str {
        self.name()
    }

    fn title(self) -> Message {
        match self {
            Self::Repeat => Key::LoopRepeat,
            Self::Yoyo => Key::LoopYoyo,
            Self::Mirror => Key::LoopMirror,
            _ => Key::LoopOnce,
        }
        .into()
    }
}

/// What has a timing.
#[derive(Clone, Copy, PartialEq)]
pub enum Timed {
    Motion(Place),
    Timeline,
}

impl Timed {
    pub const CHOSEN: Self = Self::Motion(Place::Inspector);

    pub fn is_clip(self) -> bool {
        matches!(self, Self::Motion(Place::Clip(_)))
    }

    pub fn timing(self, page: &Page) -> Timing {
        match self {
            Self::Motion(place) => place.motion(page).timing,
            Self::Timeline => page.timeline.get().timing(),
        }
    }

    pub fn loops(self) -> Vec<Loop> {
        match self {
            Self::Motion(_) => Loop::all(),
            Self::Timeline => Chain::LOOPS.into(),
        }
    }

    pub fn reader(self, page: &Page) -> Reader {
        match self {
            Self::Motion(place) => place.reader(page),
            Self::Timeline => page.timeline_reader(),
        }
    }

    fn set(self, page: &mut Page, timing: Timing) -> Outcome {
        match self {
            Self::Motion(place) => place.edit(page, &|motion| {
                motion.timing = timing;
                Ok(())
            }),
            Self::Timeline => page.timeline.edit(&|parts| {
                parts.timing = timing;
                Ok(())
            }),
        }
    }

    pub fn set_loop(self, page: &mut Page, looping: Loop) -> Outcome {
        let old = self.timing(page);
        // A clip has to end.
        let usual = self.is_clip().then_some(2);
        let times = old.times.or(usual).filter(|_| looping != Loop::Once);
        self.set(page, Timing::new(old.delay, looping)?.with_times(times)?)
    }

    pub fn set_delay(self, page: &mut Page, seconds: f64) -> Outcome {
        let old = self.timing(page);
        self.set(
            page,
            Timing::new(seconds, old.looping)?.with_times(old.times)?,
        )
    }

    /// Takes a typed count. As in a motion's text, one without a loop repeats.
    pub fn set_times(self, page: &mut Page, text: &str) -> Outcome {
        let (mut timing, times) = (self.timing(page), Timing::read_times(text)?);
        if times.is_some() && timing.looping == Loop::Once {
            timing.looping = Loop::Repeat;
        }
        self.set(page, timing.with_times(times)?)
    }

    /// How the loop looks at each place where it meets itself.
    pub fn verdicts(self, page: &Page) -> Vec<Message> {
        let timing = self.timing(page);
        let joins: Vec<Join> = match self {
            Self::Motion(place) => place.motion(page).curve.loop_joins(timing.looping),
            Self::Timeline => (page.timeline.chain())
                .map(|chain| chain.loop_joins(timing.looping))
                .unwrap_or_default(),
        };
        let places: &[Key] = match timing.looping {
            Loop::Repeat => &[Key::LoopRestart],
            _ => &[Key::LoopTurnAtEnd, Key::LoopTurnAtStart],
        };
        let reached = timing
            .rounds()
            .map_or(usize::MAX, |rounds| rounds as usize - 1);
        let verdicts = places.iter().zip(joins).take(reached);
        verdicts
            .map(|(place, join)| place.with("verdict", verdict(&join)))
            .collect()
    }
}

pub fn verdict(join: &Join) -> Key {
    match join.verdict {
        Verdict::Smooth => Key::JoinSmooth,
        Verdict::Slight => Key::JoinSlight,
        Verdict::Jumps => Key::JoinJumps,
        Verdict::Infinite if join.after.is_infinite() => Key::JoinStartsInfinite,
        Verdict::Infinite => Key::JoinEndsInfinite,
        Verdict::Reverses => Key::JoinReverses,
        Verdict::SpeedsUp if join.before == 0.0 => Key::JoinLeapsFromRest,
        Verdict::SpeedsUp => Key::JoinSpeedsUp,
        _ if join.after == 0.0 => Key::JoinStopsDead,
        _ => Key::JoinSlowsDown,
    }
}
