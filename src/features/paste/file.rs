//! A file that the user opened: a set's, or anything that has curves in it.

use std::sync::Arc;

use kankyu::input::{MAX_FILE_CURVES, is_set_file, quoted, read_file, read_set};

use crate::locale::{Key, Message};
use crate::state::Outcome;
use crate::state::choices::View;
use crate::state::page::Page;
use crate::state::search::{Found, OpenedFile};
use crate::state::settings::Setting;

impl Page {
    /// A set's own file is imported as a new set, and in My set so is any other. Otherwise its
    /// curves are listed, and the first is chosen. Returns what the user should be told.
    pub fn open_file(&mut self, name: &str, text: &str) -> Outcome<Option<Message>> {
        let in_file = |cause: Message| Key::InFile.with("name", quoted(name)).with("cause", cause);
        if self.browsing.view == View::Set || is_set_file(text) {
            let set = read_set(text).map_err(|cause| in_file(cause.into()))?;
            let count = set.rows.len();
            self.saved.add_set(set);
            View::Set.apply(self);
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
        self.tunings.forget_read();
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
