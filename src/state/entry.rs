//! An entry of the browser's history, as the page stamps it.

use super::choices::{Choice, View};
use super::page::Page;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Sheet {
    #[default]
    Closed,
    Open,
    /// The entry was added for the sheet, which has been closed since. The next sheet reuses it.
    Spent,
}

const SHEETS: [(Sheet, &str); 3] = [
    (Sheet::Closed, "closed"),
    (Sheet::Open, "open"),
    (Sheet::Spent, "spent"),
];

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Entry {
    /// The same for all the entries that follow from opening one link.
    pub visit: f64,
    view: View,
    sheet: Sheet,
}

impl Entry {
    pub fn first(visit: f64, view: View) -> Self {
        Self {
            visit,
            view,
            sheet: Sheet::Closed,
        }
    }

    pub fn read(stamp: &str) -> Option<Self> {
        let mut words = stamp.split(' ');
        let (visit, view, sheet) = (words.next()?, words.next()?, words.next()?);
        Some(Self {
            visit: visit.parse().ok()?,
            view: View::read("view", view).ok()?,
            sheet: SHEETS.iter().find(|(_, word)| *word == sheet)?.0,
        })
    }

    pub fn stamp(self) -> String {
        format!(
            "{} {} {}",
            self.visit,
            self.view.word(),
            SHEETS[self.sheet as usize].1
        )
    }

    /// Takes the page to this entry's view, and leaves its work alone.
    pub fn apply(self, page: &mut Page) {
        (page.browsing.view, page.browsing.sheet_open) = (self.view, self.sheet == Sheet::Open);
    }

    /// The entry for what is on screen next, and whether Back should return from it to this one.
    pub fn then(self, view: View, has_sheet: bool) -> (Self, bool) {
        let sheet = match self.sheet {
            _ if has_sheet => Sheet::Open,
            Sheet::Open | Sheet::Spent if view == self.view => Sheet::Spent,
            _ => Sheet::Closed,
        };
        let is_new = view != self.view || (has_sheet && self.sheet == Sheet::Closed);
        (
            Self {
                view,
                sheet,
                ..self
            },
            is_new,
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn opening_and_closing_the_sheet_again_and_again_adds_one_entry() {
        let mut entry = Entry::first(1.5, View::Curves);
        let screens = [
            (View::Curves, true),
            (View::Curves, false),
            (View::Curves, true),
            (View::Chain, false),
        ];
        let added = screens.map(|(view, has_sheet)| {
            let (next, is_new) = entry.then(view, has_sheet);
            entry = Entry::read(&next.stamp()).unwrap();
            assert_eq!(entry, next);
            is_new
        });
        assert_eq!(added, [true, false, false, true]);
    }
}
