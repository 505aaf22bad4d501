//! What a search or a file finds, and how each thing was read.

use std::sync::Arc;

use kankyu::follow::Follower;
use kankyu::input::{DecimalMark, TableChoice};

use crate::locale::Message;
use crate::state::Outcome;
use crate::state::cards::Card;
use crate::state::follow::FollowerInput;

#[derive(Clone, Debug, PartialEq)]
pub struct FoundFollower {
    pub follower: Follower,
    pub input: FollowerInput,
    /// How it was read.
    pub explanation: Message,
}

/// A table of samples, and how it was read.
#[derive(Clone, Debug, PartialEq)]
pub struct FoundTable {
    /// That of its cards, if several files are open.
    pub section: Option<Message>,
    pub text: Arc<str>,
    pub titles: Vec<String>,
    pub first_rows: Vec<Vec<String>>,
    pub choice: TableChoice,
    pub decimal_mark: DecimalMark,
    /// Why it has no curves until the user has chosen.
    pub doubt: Option<Message>,
    /// What in it was not read, and why.
    pub remarks: Vec<Message>,
}

/// A card of the recipes' gallery.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum GalleryCard {
    /// By its key.
    Recipe(&'static str),
    Follow,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Found {
    /// The first is what the text stands for.
    pub cards: Vec<Card>,
    pub followers: Vec<FoundFollower>,
    pub tables: Vec<FoundTable>,
    pub gallery: Vec<GalleryCard>,
    /// Whether the first of those answers the text better than the first curve does.
    pub prefers_gallery: bool,
    pub suggests_timeline: bool,
    /// The words that found nothing.
    pub unmatched: Vec<String>,
    /// Why the text could not be read. Its words may have found something all the same.
    pub refusal: Option<Message>,
}

impl Found {
    pub fn is_empty(&self) -> bool {
        self.cards.is_empty()
            && self.followers.is_empty()
            && self.tables.is_empty()
            && self.gallery.is_empty()
            && !self.suggests_timeline
    }
}

/// A file that the user chose or dropped.
#[derive(Clone, Debug, PartialEq)]
pub struct TextFile {
    pub name: String,
    /// Or else why the browser did not give it.
    pub text: Outcome<String>,
}

/// The curves of some files, which the grid shows until the user searches or closes it.
#[derive(Debug, Default, PartialEq)]
pub struct OpenedFile {
    pub name: String,
    pub found: Found,
    /// What in it was not read, and why.
    pub remarks: Vec<Message>,
}
