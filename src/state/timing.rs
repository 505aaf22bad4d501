//! The delay, the loop and its count, of a motion or of the whole chain.

use kankyu::chain::{Chain, Join};
use kankyu::{Loop, Timing};

use super::Outcome;
use super::choices::Choice;
use super::duration::Reader;
use super::join_report::verdict;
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
    Chain,
}

impl Timed {
    pub const CHOSEN: Self = Self::Motion(Place::Inspector);

    pub fn timing(self, page: &Page) -> Timing {
        match self {
            Self::Motion(place) => place.motion(page).timing,
            Self::Chain => page.chain.timing,
        }
    }

    pub fn loops(self) -> Vec<Loop> {
        match self {
            Self::Motion(_) => Loop::all(),
            Self::Chain => Chain::LOOPS.into(),
        }
    }

    pub fn reader(self, page: &Page) -> Reader {
        match self {
            Self::Motion(place) => place.reader(page),
            Self::Chain => page.chain_reader(),
        }
    }

    fn set(self, page: &mut Page, timing: Timing) -> Outcome {
        match self {
            Self::Motion(place) => place.edit(page, &|motion| {
                motion.timing = timing;
                Ok(())
            }),
            Self::Chain => {
                page.chain.timing = Chain::check_timing(timing)?;
                Ok(())
            }
        }
    }

    pub fn set_loop(self, page: &mut Page, looping: Loop) -> Outcome {
        let old = self.timing(page);
        let times = old.times.filter(|_| looping != Loop::Once);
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
            Self::Chain => (page.chain.present())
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
