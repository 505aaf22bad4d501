//! Finding curves by their names, and what the page does with anything that is found.

mod found;
mod language;
pub mod names;
mod opening;

use kankyu::input;

use super::choices::EngineFilter;
pub use found::{Found, FoundFollower, FoundTable, GalleryCard, OpenedFile, TextFile};
pub use opening::Entered;

/// A longer query is code, and is not searched for by name or by purpose.
const MAX_SEARCH_BYTES: usize = 80;

/// What a query finds before the rest of the program has come.
pub fn by_name(query: &str, engine: EngineFilter) -> Found {
    let named = is_search(query).then(|| names::cards(&without_language(query), engine));
    Found {
        cards: named.unwrap_or_default(),
        ..Found::default()
    }
}

/// The query without a programming language that it names.
pub fn without_language(query: &str) -> String {
    language::named_in(query).map_or(query.into(), |(_, rest)| rest)
}

/// Whether it may be words, as opposed to code.
pub fn is_search(query: &str) -> bool {
    query.len() <= MAX_SEARCH_BYTES
        && !input::fold(query).contains(['(', ':', '=', '{', '[', ';', '~'])
}
