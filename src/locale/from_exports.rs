//! What is reported of exports and of springs' lines, as messages. A kind that is not listed here
//! shows in English.

use kankyu::springs::{Caveat, Unheld};
use kankyu_snippets::Unsupported;

use super::{Key, Message};
use crate::figures::percent;

impl From<Unsupported> for Message {
    fn from(cause: Unsupported) -> Self {
        match cause {
            Unsupported::Delay => Key::UnsupportedDelay.into(),
            Unsupported::Loop => Key::UnsupportedLoop.into(),
            Unsupported::Count => Key::UnsupportedCount.into(),
            Unsupported::Ends => Key::UnsupportedEnds.into(),
            Unsupported::Chain | Unsupported::Timeline => Key::NotInThisFormat.into(),
            Unsupported::Empty => Key::SequenceEmpty.into(),
            Unsupported::Sequences => Key::UnsupportedSequences.into(),
            Unsupported::Tolerance { error } => {
                Key::UnsupportedTolerance.with("error", percent(error))
            }
        }
    }
}

impl From<Caveat> for Message {
    fn from(caveat: Caveat) -> Self {
        match caveat {
            Caveat::NeedsDistance => Key::SpringNeedsDistance.into(),
            Caveat::NoOverdamping { gap, .. } => Key::SpringNoOverdamping.with("gap", percent(gap)),
            Caveat::MayNotOverdamp => Key::SpringMayNotOverdamp.into(),
            Caveat::NoBackwardStart => Key::SpringNoBackwardStart.into(),
            Caveat::Stepped { gap, .. } => Key::SpringStepped.with("gap", percent(gap)),
            Caveat::OwnRounds => Key::SpringOwnRounds.into(),
            other => other.to_string().into(),
        }
    }
}

impl From<Unheld> for Message {
    fn from(setting: Unheld) -> Self {
        match setting {
            Unheld::Delay => Key::CallLacksDelay,
            Unheld::Loop => Key::CallLacksLoop,
            Unheld::Count => Key::CallLacksCount,
        }
        .into()
    }
}
