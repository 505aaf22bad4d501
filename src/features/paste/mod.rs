//! Reading pasted code and opened files.

mod explanation;
mod file;
mod listing;
mod readings;
mod table;
pub mod table_chooser;

use kankyu::engines::Engine;
use kankyu::input::{self, Hints};
use kankyu::{Curve, ErrorKind, Motion};

use crate::locale::{Key, Message};
use crate::state::Outcome;
use crate::state::cards::Card;
use crate::state::page::Page;
use crate::state::place::Place;
use crate::state::search::{Found, is_search, names};

/// The curves that some text is read as, or that it names.
pub fn named_or_read(text: &str, hints: &Hints) -> Found {
    if is_search(text) && !text.trim().is_empty() {
        named(text, hints)
    } else {
        read(text, hints)
    }
}

impl Page {
    /// Puts a card's motion at `place`, with how it was read.
    pub fn put_card(&mut self, place: Place, card: &Card) -> Outcome {
        place.replace(self, card.motion.clone())?;
        self.remark(place, card.explanation.clone());
        Ok(())
    }

    /// Puts the motion that some text stands for at `place`.
    pub fn interpret(&mut self, place: Place, text: &str) -> Outcome {
        let found = named_or_read(text, &self.hints());
        let Some((first, others)) = found.cards.split_first() else {
            return Err(found.refusal.unwrap_or(Key::FollowerIsNoCurve.into()));
        };
        let unseen =
            others.iter().filter(|it| it.explanation.is_some()).count() + found.followers.len();
        let more = (unseen > 0).then(|| Key::OtherReadingsInSearch.with("count", unseen));
        let told = |own: Message| Message::Sentences([own].into_iter().chain(more).collect());
        let card = Card {
            explanation: first.explanation.clone().map(told),
            ..first.clone()
        };
        self.put_card(place, &card)
    }
}

fn read(text: &str, hints: &Hints) -> Found {
    let is_motion_text = |(curve, _): (&str, &str)| curve.parse::<Curve>().is_ok();
    if input::to_ascii(text)
        .split_once('~')
        .is_some_and(is_motion_text)
    {
        return match text.parse::<Motion>() {
            Ok(motion) => Found {
                cards: vec![Card::credited(motion)],
                ..Found::default()
            },
            Err(refusal) => Found::of_readings(Err(refusal)),
        };
    }
    Found::of_readings(input::read(text, hints))
}

/// What some words are read as, and the curves that they name in whole or in part.
fn named(query: &str, hints: &Hints) -> Found {
    let readings = input::read(query, hints).map_err(|refusal| match refusal.kind() {
        // For a word, curve text's own refusal says more.
        ErrorKind::NoMotion => query.parse::<Curve>().err().unwrap_or(refusal),
        _ => refusal,
    });
    let mut found = Found::of_readings(readings);
    let mut listed = names::cards(query, hints.engine);
    // A bare name is the card that lists it, as the chosen engine's if that has one.
    let is_bare = |card: &Card| card.explanation.is_none() && card.motion.duration.is_none();
    let stands_for = |first: &Card, card: &Card| {
        first.motion.curve == card.motion.curve || is_own(first, hints.engine)
    };
    found.cards.retain(|card| {
        !is_bare(card) || !listed.first().is_some_and(|first| stands_for(first, card))
    });
    listed.retain(|card| {
        found
            .cards
            .iter()
            .all(|read| read.motion.curve != card.motion.curve)
    });
    found.cards.append(&mut listed);
    found
}

fn is_own(card: &Card, engine: Option<&Engine>) -> bool {
    engine.is_some() && card.motion.curve.engine() == engine
}

#[cfg(test)]
mod tests;
