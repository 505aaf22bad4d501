//! Files that the user opened: those of sets, or any that have curves in them.

use std::sync::Arc;

use kankyu::input::{is_set_file, read_file, read_set_partly};

use super::listing::{unread_in, within};
use crate::locale::{Key, Message};
use crate::state::Outcome;
use crate::state::choices::View;
use crate::state::page::Page;
use crate::state::search::{Found, OpenedFile, TextFile};
use crate::state::settings::Setting;

impl Page {
    /// A set's own file is imported as a new set, and in My set so is any other. The curves of the
    /// rest are listed together, and the first is chosen. One that is refused does not stop the
    /// others. Returns what the user should be told.
    pub fn open_files(&mut self, files: &[TextFile]) -> Outcome<Option<Message>> {
        let names = Vec::from_iter(files.iter().map(|file| file.name.as_str()));
        let mut opened = OpenedFile {
            name: names.join(", "),
            ..OpenedFile::default()
        };
        let mut imported = Vec::new();
        for TextFile { name, text } in files {
            let outcome = text.as_ref().map_err(Clone::clone).and_then(|text| {
                if self.browsing.view == View::Set || is_set_file(text) {
                    let (set, unread) =
                        read_set_partly(text).map_err(|cause| within(Some(name), cause))?;
                    imported.push(Key::SetImported.with("count", set.rows.len()));
                    imported.extend(unread.into_iter().map(|cause| within(Some(name), cause)));
                    self.saved.add_set(set);
                    return Ok(());
                }
                let heading = (files.len() > 1).then(|| name.as_str().into());
                self.list(name, text, heading, &mut opened)
            });
            opened.remarks.extend(outcome.err());
        }
        if opened.found.is_empty() && imported.is_empty() {
            return Err(Message::Sentences(opened.remarks));
        } else if opened.found.is_empty() {
            View::Set.apply(self);
            imported.append(&mut opened.remarks);
        } else {
            View::Curves.apply(self);
            self.tunings.forget_read();
            // A table may be waiting for the user's choice.
            if !(opened.found.cards.is_empty() && opened.found.followers.is_empty()) {
                self.open_first(&opened.found)?;
            }
            self.browsing.query.clear();
            self.browsing.file = Some(Arc::new(opened));
        }
        Ok((!imported.is_empty()).then_some(Message::Sentences(imported)))
    }

    /// Adds the curves of one file to those that are `opened`, and what in it was not read.
    fn list(
        &self,
        name: &str,
        text: &str,
        heading: Option<Message>,
        opened: &mut OpenedFile,
    ) -> Outcome {
        let mut found = match Found::of_table(text, heading.clone()) {
            Some(found) => found,
            None => {
                let listing =
                    read_file(text, &self.hints()).map_err(|cause| within(Some(name), cause))?;
                opened.remarks.extend(unread_in(&listing, Some(name)));
                Found::of_readings(Ok(listing.readings))
            }
        };
        if found.is_empty() {
            return Err(within(
                Some(name),
                found.refusal.unwrap_or(Key::NoCurveMatches.into()),
            ));
        }
        (found.cards.iter_mut()).for_each(|card| card.section = heading.clone());
        opened.found.tables.append(&mut found.tables);
        opened.found.cards.append(&mut found.cards);
        opened.found.followers.append(&mut found.followers);
        Ok(())
    }
}
