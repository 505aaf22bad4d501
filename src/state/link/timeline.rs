//! The timeline's part of a link.

use kankyu::input::fold;
use kankyu::timeline::{Texts, Timeline};
use kankyu::{Error, ErrorKind, Timing};

use super::LinkKey;
use crate::locale::{Key, Message};
use crate::state::Outcome;
use crate::state::page::Page;
use crate::state::pairs::Pairs;

/// The `view` of a timeline that is a chain.
pub const CHAIN_VIEW: &str = "chain";

/// The most bad parts that a message names.
const MAX_NAMED_PARTS: usize = 3;

/// Whether the link speaks of a chain, even if it has no segments.
pub fn implies_chain(link: &Pairs) -> bool {
    let settings = [
        LinkKey::TimelineLoop,
        LinkKey::TimelineDelay,
        LinkKey::TimelineName,
        LinkKey::ChainAxis,
    ];
    (link.first(LinkKey::View.word())).is_some_and(|view| fold(view) == CHAIN_VIEW)
        || settings.iter().any(|key| link.first(key.word()).is_some())
}

impl Page {
    /// A chain has its segments instead. A timeline without clips has one empty text for them.
    pub(super) fn timeline_texts(&self) -> Texts {
        if self.timeline.chain().is_some() {
            return Texts::default();
        }
        let mut texts = self.timeline.get().texts();
        if texts.clips.is_empty() {
            texts.clips.push(String::new());
        }
        texts
    }

    /// Opens the good parts of a link's timeline, and then refuses the bad ones by key and name.
    pub(super) fn receive_timeline(&mut self, link: &Pairs) -> Outcome {
        let all = |key: LinkKey| Vec::from_iter(link.all(key.word()).map(String::from));
        let mut texts = Texts {
            sequences: all(LinkKey::Sequences),
            objects: all(LinkKey::Objects),
            clips: all(LinkKey::Clips),
            markers: all(LinkKey::Markers),
        };
        if texts == Texts::default() {
            return Ok(());
        }
        texts.clips.retain(|text| !text.is_empty());
        let (timeline, refusals) = Timeline::read(&texts, Timing::default());
        self.open_timeline(timeline);
        // Each kind of part has its own word as its key.
        let in_link = |cause: Error| {
            let key = match cause.kind() {
                ErrorKind::BadPart { part, .. } => part,
                _ => LinkKey::Clips.word(),
            };
            Key::InLink.with("key", key).with("cause", cause)
        };
        let named = refusals.into_iter().take(MAX_NAMED_PARTS).map(in_link);
        match Vec::from_iter(named) {
            none if none.is_empty() => Ok(()),
            causes => Err(Message::Sentences(causes)),
        }
    }
}
