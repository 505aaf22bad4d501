//! What a search or a file finds, and how each thing was read.

use kankyu::follow::Follower;

use crate::locale::{Key, Message};
use crate::state::cards::Card;
use crate::state::choices::View;
use crate::state::follow::FollowerInput;

#[derive(Clone, Debug, PartialEq)]
pub struct FoundFollower {
    pub follower: Follower,
    pub input: FollowerInput,
    /// How it was read.
    pub explanation: Message,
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

    /// How the first card was read. `others` says how many more readings there are.
    pub fn told(&self, others: Key) -> Option<Message> {
        let explanation = self.cards.first()?.explanation.clone()?;
        let count = self
            .cards
            .iter()
            .filter(|card| card.explanation.is_some())
            .count()
            + self.followers.len()
            - 1;
        let more = (count > 0).then(|| others.with("count", count));
        Some(Message::Sentences(
            [explanation].into_iter().chain(more).collect(),
        ))
    }
}

/// The curves of a file, which the grid shows until the user searches or closes it.
#[derive(Debug, PartialEq)]
pub struct OpenedFile {
    pub name: String,
    pub found: Found,
    /// What in it was not read, and why.
    pub remarks: Vec<Message>,
}
