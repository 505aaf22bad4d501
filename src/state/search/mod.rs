//! What some typed or pasted text stands for.

mod found;
mod language;
mod names;
mod opening;
mod purpose;

use kankyu::engines::Engine;
use kankyu::input::{self, Hints};
use kankyu::{Curve, ErrorKind, Motion};

use super::cards::Card;
use crate::locale::Words;
pub use found::{Found, FoundFollower};

/// A longer query is code, and is not searched for by name or by purpose.
const MAX_SEARCH_BYTES: usize = 80;

/// Everything that a query finds. `words` has the search words of the page's language.
pub fn find(query: &str, hints: &Hints, words: &Words) -> Found {
    if !is_search(query) {
        return read(query, hints);
    }
    let query = language::named_in(query).map_or(query.into(), |(_, rest)| rest);
    let mut found = named(&purpose::without_filler(&query, words), hints);
    let purposes = purpose::find(&query, hints.engine, words);
    (found.recipes, found.views) = (purposes.recipes, purposes.views);
    found.names_recipe = purposes.names_recipe;
    for card in purposes.cards {
        if found
            .cards
            .iter()
            .all(|listed| listed.motion.curve != card.motion.curve)
        {
            found.cards.push(card);
        }
    }
    found
}

/// Whether it may be words, as opposed to code.
fn is_search(query: &str) -> bool {
    query.len() <= MAX_SEARCH_BYTES
        && !input::fold(query).contains(['(', ':', '=', '{', '[', ';', '~'])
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
    let is_bare = |card: &Card| card.account.is_none() && card.motion.duration.is_none();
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
