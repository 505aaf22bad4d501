//! The delay and the loop, of a motion or of the whole chain.

use kankyu::chain::Join;
use kankyu::{Loop, Timing};

use super::Outcome;
use super::choices::Choice;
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

    fn set(self, page: &mut Page, timing: Timing) -> Outcome {
        match self {
            Self::Motion(place) => return place.retime(page, timing),
            Self::Chain => page.chain.timing = timing,
        }
        Ok(())
    }

    pub fn set_loop(self, page: &mut Page, looping: Loop) -> Outcome {
        self.set(page, Timing::new(self.timing(page).delay, looping)?)
    }

    pub fn set_delay(self, page: &mut Page, seconds: f64) -> Outcome {
        self.set(page, Timing::new(seconds, self.timing(page).looping)?)
    }

    /// How the loop looks at each place where it meets itself.
    pub fn verdicts(self, page: &Page) -> Vec<Message> {
        let looping = self.timing(page).looping;
        let joins: Vec<Join> = match self {
            Self::Motion(place) => place.motion(page).curve.loop_joins(looping),
            Self::Chain => page
                .chain
                .present()
                .map(|chain| chain.loop_joins(looping))
                .unwrap_or_default(),
        };
        let places: &[Key] = if looping == Loop::Yoyo {
            &[Key::LoopTurnAtEnd, Key::LoopTurnAtStart]
        } else {
            &[Key::LoopRestart]
        };
        places
            .iter()
            .zip(joins)
            .map(|(place, join)| place.with("verdict", verdict(&join)))
            .collect()
    }
}
