//! Finding curves and recipes by their names and by what they are for.

mod found;
mod language;
pub mod names;
mod opening;
mod purpose;

use kankyu::input;

use super::choices::EngineFilter;
use crate::locale::Words;
pub use found::{Found, FoundFollower, FoundTable, OpenedFile, TextFile};
pub use opening::Entered;

/// A longer query is code, and is not searched for by name or by purpose.
const MAX_SEARCH_BYTES: usize = 80;

/// What a query finds without the readers of code. `words` has the search words of the page's language.
pub fn by_name(query: &str, engine: EngineFilter, words: &Words) -> Found {
    if !is_search(query) {
        return Found::default();
    }
    find(query, engine, words, &|name| Found {
        cards: names::cards(name, engine),
        ..Found::default()
    })
}

/// What `named` finds for the words of a query that may be a name, and then what they ask for.
pub fn find(
    query: &str,
    engine: EngineFilter,
    words: &Words,
    named: &dyn Fn(&str) -> Found,
) -> Found {
    let query = language::named_in(query).map_or(query.into(), |(_, rest)| rest);
    let mut found = named(&purpose::without_filler(&query, words));
    let purposes = purpose::find(&query, engine, words);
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
pub fn is_search(query: &str) -> bool {
    query.len() <= MAX_SEARCH_BYTES
        && !input::fold(query).contains(['(', ':', '=', '{', '[', ';', '~'])
}
