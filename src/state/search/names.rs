//! Finding curves by their names.

use kankyu::Curve;
use kankyu::engines;
use kankyu::input::fold;

use crate::locale::Key;
use crate::state::cards::{Card, builtins, catalogue};
use crate::state::choices::EngineFilter;

/// The curves whose names the query has, in whole or in part: the chosen engine's if it has any,
/// or else the classic ones, and then those that other engines spell just so.
pub fn cards(query: &str, engine: EngineFilter) -> Vec<Card> {
    let (classic, folded) = (kankyu::search(catalogue(), query), fold(query));
    let (own, others): (Vec<Curve>, Vec<Curve>) = engines::search(query)
        .into_iter()
        .partition(|curve| curve.engine() == engine);
    let mut cards = Vec::from_iter(own.into_iter().map(|curve| Card::exact(curve.into())));
    if let Some(engine) = engine.filter(|_| cards.is_empty()) {
        let kind = |curve: &Curve| (curve.family(), curve.direction());
        cards = builtins(engine);
        cards.retain(|card| {
            fold(&card.label).contains(&folded)
                || classic
                    .iter()
                    .any(|entry| kind(&entry.curve) == kind(&card.motion.curve))
        });
    }
    if cards.is_empty() {
        cards.extend(classic.into_iter().map(Card::from));
    }
    cards.extend(others.into_iter().map(|curve| Card {
        section: Some(Key::SectionEngines.into()),
        ..Card::credited(curve.into())
    }));
    cards
}
