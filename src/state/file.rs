//! A file that the user opened: a set's tokens, or anything that has curves in it.

use std::sync::Arc;

use kankyu::input::{MAX_FILE_CURVES, quoted, read_file};
use kankyu_snippets::set::from_tokens;

use super::Outcome;
use super::choices::View;
use super::page::Page;
use super::search::Found;
use super::settings::Setting;
use crate::locale::{Key, Message};

/// The curves of a file, which the grid shows until the user searches or closes it.
#[derive(Debug, PartialEq)]
pub struct OpenedFile {
    pub name: String,
    pub found: Found,
    /// What in it was not read, and why.
    pub remarks: Vec<Message>,
}

impl Page {
    /// In My set, a file is imported as a new set. Anywhere else its curves are listed, and the
    /// first is chosen. Returns what the user should be told.
    pub fn open_file(&mut self, name: &str, text: &str) -> Outcome<Option<Message>> {
        let in_file = |cause: Message| Key::InFile.with("name", quoted(name)).with("cause", cause);
        if self.browsing.view == View::Set {
            let set = from_tokens(text).map_err(|cause| in_file(cause.into()))?;
            let count = set.rows.len();
            self.shelf.add_set(set);
            return Ok(Some(Key::SetImported.with("count", count)));
        }
        let listing = read_file(text, &self.hints()).map_err(|cause| in_file(cause.into()))?;
        let unread = listing.unread.iter().map(|unread| {
            let name = quoted(unread.name.as_deref().unwrap_or(name));
            Key::InFile
                .with("name", name)
                .with("cause", unread.error.clone())
        });
        let cut = listing
            .is_cut_short
            .then(|| Key::FileCutShort.with("max", MAX_FILE_CURVES));
        let (remarks, found) = (
            unread.chain(cut).collect(),
            Found::of_readings(Ok(listing.readings)),
        );
        View::Curves.apply(self);
        let told = self.open_first(&found).map_err(in_file)?;
        self.browsing.query.clear();
        self.browsing.file = Some(Arc::new(OpenedFile {
            name: name.into(),
            found,
            remarks,
        }));
        Ok(told)
    }
}
