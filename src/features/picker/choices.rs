//! Which curves a picker offers.

use crate::draw::ink::Ink;
use crate::state::cards::{self, Card};
use crate::state::choices::Filter;
use crate::state::page::Page;
use crate::state::place::Place;

const CLIPS: [&str; 6] = [
    "linear",
    "quad-in",
    "quart-out",
    "cubic-in-out",
    "back-out",
    "spring",
];
const OFFSETS: [&str; 6] = [
    "punch",
    "punch(swings=2, decay=6)",
    "shake",
    "shake(swings=30, decay=0)",
    "arc",
    "pulse",
];
const LEAVING: [&str; 6] = [
    "linear", "sine-in", "quad-in", "cubic-in", "expo-in", "back-in",
];
const ARRIVING: [&str; 6] = [
    "quad-out",
    "quart-out",
    "back-out",
    "spring",
    "elastic-out",
    "bounce-out",
];
const TRAVELLING: [&str; 6] = [
    "linear",
    "sine-in-out",
    "cubic-in-out",
    "quart-in-out",
    "expo-in-out",
    "back-in-out",
];

/// The most that are shown of what some text finds.
const MAX_CARDS: usize = 120;

/// Those of the `cards` that `place` can hold. A recipe's track takes only some kinds.
pub fn accepted(page: &Page, place: Place, cards: Vec<Card>) -> Vec<Card> {
    let mut trial = page.clone();
    let cards = cards::sections(cards).into_iter().flat_map(|it| it.cards);
    let held = cards.filter(|card| place.replace(&mut trial, card.motion.clone()).is_ok());
    held.take(MAX_CARDS).collect()
}

pub fn all(page: &Page, place: Place) -> Vec<Card> {
    let mut cards = cards::shown(Filter::All, page.engine, Vec::new());
    cards.retain(|card| !cards::is_own(&card.motion.curve));
    accepted(page, place, cards)
}

/// A few that do the same job as the curve that is there.
pub fn fitting(page: &Page, place: Place) -> Vec<Card> {
    let curve = place.motion(page).curve;
    let texts = match (place, Ink::of(&curve)) {
        _ if curve.is_offset() => OFFSETS,
        (Place::Clip(_), _) => CLIPS,
        (_, Ink::IN) => LEAVING,
        (_, Ink::OUT) => ARRIVING,
        _ => TRAVELLING,
    };
    let cards = texts.map(|text| cards::named(&text.parse().expect("it is curve text")));
    accepted(page, place, cards.into())
}

#[cfg(test)]
mod tests {
    use kankyu::recipes::Recipe;

    use super::*;

    #[test]
    fn every_track_of_every_recipe_is_offered_curves_that_it_takes() {
        for recipe in Recipe::all() {
            let mut page = Page::default();
            page.set_recipe(recipe.clone());
            for (track, drive) in recipe.tracks() {
                let Some(own) = drive.curve() else { continue };
                let place = Place::Track(track.name);
                let (few, all) = (fitting(&page, place), all(&page, place));
                assert!(few.len() >= 3, "{} of {recipe}", track.name);
                for card in few.iter().chain(&all) {
                    assert_eq!(card.motion.curve.is_offset(), own.is_offset(), "{recipe}");
                }
            }
        }
    }
}
