//! What the page knows, as plain values. Nothing here touches Leptos or the browser.

pub mod advice;
pub mod cards;
pub mod choices;
mod chosen;
pub mod code;
pub mod dial;
pub mod duration;
pub mod editing;
pub mod entry;
pub mod export;
pub mod flight;
pub mod follow;
pub mod history;
pub mod keeping;
pub mod knob;
pub mod lanes;
pub mod link;
pub mod page;
pub mod pairs;
pub mod place;
pub mod playback;
pub mod points;
pub mod recipe;
pub mod recipe_names;
mod remarks;
pub mod saved_sets;
pub mod search;
mod session;
pub mod settings;
pub mod stored;
pub mod summary;
pub mod timeline;
pub mod timing;
mod tunings;
pub mod wording;

use crate::locale::Message;

/// A result whose error says why some input was not taken.
pub type Outcome<T = ()> = Result<T, Message>;

/// Tells a lane from its neighbours, wherever it moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct RowId(pub u32);

impl RowId {
    /// Advances this counter, and gives the id that it had.
    fn take(&mut self) -> Self {
        std::mem::replace(self, Self(self.0 + 1))
    }
}

/// `name`, or that with the first number which makes it free.
pub fn free_name(name: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let numbered = (2..).map(|number: u32| format!("{name} {number}"));
    let mut names = [name.to_string()].into_iter().chain(numbered);
    names.find(|name| !is_taken(name)).unwrap_or_default()
}
