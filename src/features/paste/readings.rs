//! Turns what the core read into cards and followers.

use kankyu::input::{Reading, Subject};

use super::explanation;
use crate::locale::Message;
use crate::state::Outcome;
use crate::state::cards::Card;
use crate::state::follow::FollowerInput;
use crate::state::search::{Found, FoundFollower};

/// The dialect of our own curve text, which needs no explanation.
const CURVE_TEXT: &str = "Kankyu";

impl Found {
    pub fn of_readings(readings: Result<Vec<Reading>, kankyu::Error>) -> Self {
        let mut found = Self::default();
        let taken = readings
            .map_err(Message::from)
            .and_then(|all| all.iter().try_for_each(|reading| found.take(reading)));
        match taken {
            Ok(()) => found,
            Err(refusal) => Self {
                refusal: Some(refusal),
                ..Self::default()
            },
        }
    }

    fn take(&mut self, reading: &Reading) -> Outcome {
        let (summary, remarks) = (explanation::summary(reading), explanation::remarks(reading));
        let told = Message::Sentences([vec![summary], remarks].concat());
        if let Subject::Follower(follower) = &reading.subject {
            self.followers.push(FoundFollower {
                follower: follower.clone(),
                input: FollowerInput::of(reading),
                explanation: told,
            });
        } else if let Some(motion) = reading.motion() {
            let card = Card::credited(motion?);
            self.cards.push(match reading.dialect {
                CURVE_TEXT if reading.notes.is_empty() => card,
                _ => Card {
                    note: reading.name.as_deref().map(Message::from),
                    explanation: Some(told),
                    ..card
                },
            });
        }
        Ok(())
    }
}
