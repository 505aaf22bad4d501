//! A file that the user opened: a set's tokens, or anything that has curves in it.

use std::sync::Arc;

use kankyu::input::{quoted, read_file};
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
        let found = Found::of_readings(read_file(text, &self.hints()));
        View::Curves.apply(self);
        let told = self.open_first(&found).map_err(in_file)?;
        self.browsing.query.clear();
        self.browsing.file = Some(Arc::new(OpenedFile { name: name.into(), found }));
        Ok(told)
    }
}
