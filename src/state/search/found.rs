//! What a search or a file finds, and how each thing was read.

use kankyu::follow::Follower;
use kankyu::input::{Reading, Subject};

use crate::locale::{Key, Message};
use crate::state::cards::Card;
use crate::state::choices::View;
use crate::state::follow::FollowerInput;
use crate::state::{Outcome, account};

/// The dialect of our own curve text, which needs no account.
const CURVE_TEXT: &str = "Kankyu";

#[derive(Clone, Debug, PartialEq)]
pub struct FoundFollower {
    pub follower: Follower,
    pub input: FollowerInput,
    /// How it was read.
    pub account: Message,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Found {
    /// The first is what the text stands for.
    pub cards: Vec<Card>,
    pub followers: Vec<FoundFollower>,
    /// Their keys.
    pub recipes: Vec<&'static str>,
    /// Whether the text is the very name of the first recipe.
    pub names_recipe: bool,
    /// Other views that answer it.
    pub views: Vec<View>,
    /// Why the text could not be read. Its words may have found something all the same.
    pub refusal: Option<Message>,
}

impl Found {
    pub fn is_empty(&self) -> bool {
        self.cards.is_empty()
            && self.followers.is_empty()
            && self.recipes.is_empty()
            && self.views.is_empty()
    }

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
        let (summary, remarks) = (account::summary(reading), account::remarks(reading));
        let told = Message::Sentences([vec![summary], remarks].concat());
        if let Subject::Follower(follower) = &reading.subject {
            self.followers.push(FoundFollower {
                follower: follower.clone(),
                input: FollowerInput::of(reading),
                account: told,
            });
        } else if let Some(motion) = reading.motion() {
            let card = Card::credited(motion?);
            self.cards.push(match reading.dialect {
                CURVE_TEXT if reading.notes.is_empty() => card,
                _ => Card {
                    note: reading.name.as_deref().map(Message::from),
                    account: Some(told),
                    ..card
                },
            });
        }
        Ok(())
    }

    /// How the first card was read. `others` says how many more readings there are.
    pub(super) fn told(&self, others: Key) -> Option<Message> {
        let account = self.cards.first()?.account.clone()?;
        let count = self
            .cards
            .iter()
            .filter(|card| card.account.is_some())
            .count()
            + self.followers.len()
            - 1;
        let more = (count > 0).then(|| others.with("count", count));
        Some(Message::Sentences(
            [account].into_iter().chain(more).collect(),
        ))
    }
}
