//! Tables of samples: reading one by a choice of its columns.

use std::sync::Arc;

use kankyu::input::{DecimalMark, Table, TableChoice};

use super::listing::unread_in;
use crate::locale::{Key, Message};
use crate::state::Outcome;
use crate::state::page::Page;
use crate::state::search::{Found, FoundTable, OpenedFile};

const SHOWN_ROWS: usize = 4;

impl Found {
    /// The curves of `text`, if it is a table. One that is not plain has none yet.
    pub fn of_table(text: &str, section: Option<Message>) -> Option<Self> {
        let table = Table::of(text)?;
        let choice = table.doubt().is_none().then(|| table.choice());
        Some(read(&table, text.into(), section, choice))
    }
}

fn read(
    table: &Table,
    text: Arc<str>,
    section: Option<Message>,
    choice: Option<TableChoice>,
) -> Found {
    let owned = |cells: Vec<&str>| Vec::from_iter(cells.into_iter().map(String::from));
    let doubt = table.doubt().filter(|_| choice.is_none());
    let doubt = doubt.cloned().map(Message::from);
    let (mut found, remarks) = match choice.map(|choice| table.read(&choice)) {
        None => (Found::default(), Vec::new()),
        Some(Err(cause)) => (Found::default(), vec![cause.into()]),
        Some(Ok(listing)) => {
            let remarks = unread_in(&listing, None);
            (Found::of_readings(Ok(listing.readings)), remarks)
        }
    };
    found.refusal = (found.refusal.or(doubt.clone())).or(remarks.first().cloned());
    (found.cards.iter_mut()).for_each(|card| card.section = section.clone());
    found.tables.push(FoundTable {
        section,
        text,
        titles: owned(table.titles()),
        first_rows: table.rows().take(SHOWN_ROWS).map(owned).collect(),
        choice: choice.unwrap_or(table.choice()),
        decimal_mark: table.decimal_mark(),
        doubt,
        remarks,
    });
    found
}

impl Page {
    /// Reads one of the tables that were `found` again, and chooses its first curve.
    pub fn reread_table(
        &mut self,
        found: &Found,
        index: usize,
        choice: TableChoice,
        mark: DecimalMark,
    ) -> Outcome {
        let old = &found.tables[index];
        let table = Table::with_decimal_mark(&old.text, mark).ok_or(Key::TableNeedsOtherMark)?;
        // Another mark may part the columns otherwise.
        let is_alike = table.titles().len() == old.titles.len();
        let choice = if is_alike { choice } else { table.choice() };
        let mut new = read(&table, old.text.clone(), old.section.clone(), Some(choice));
        self.tunings.forget_read();
        new.cards.iter().take(1).for_each(|card| self.pick(card));
        let mut found = found.clone();
        found.cards.retain(|card| card.section != old.section);
        found.cards.splice(0..0, new.cards);
        found.tables[index] = new.tables.remove(0);
        let (name, remarks) = (self.browsing.file.take())
            .map(|file| (file.name.clone(), file.remarks.clone()))
            .unwrap_or_default();
        self.browsing.query.clear();
        self.browsing.file = Some(Arc::new(OpenedFile {
            name,
            found,
            remarks,
        }));
        Ok(())
    }
}
