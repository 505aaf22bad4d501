//! An entry of the browser's history, as the page stamps it.

use kankyu::recipes::Recipe;

use super::Outcome;
use super::choices::{Choice, View};
use super::editing::Editing;
use super::link::LinkKey;
use super::page::Page;
use super::pairs::Pairs;

/// The inspector, where it is a sheet over the grid.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Sheet {
    #[default]
    Closed,
    /// It was open when the user came from another view.
    Open,
    /// It was opened over the entry before this one, which is otherwise the same.
    Raised,
}

const SHEETS: [(Sheet, &str); 3] = [
    (Sheet::Closed, "closed"),
    (Sheet::Open, "open"),
    (Sheet::Raised, "raised"),
];

/// Stands for Match's target, which no row's id can be.
const TARGET: &str = "target";

/// How the browser's history gets from one entry to the next.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Navigation {
    Replace,
    Push,
    Back,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Entry {
    /// The same for all the entries that follow from opening one link.
    pub visit: f64,
    view: View,
    sheet: Sheet,
    shows_guest: bool,
    editing: Option<Editing>,
}

impl Entry {
    /// The entry of a page whose sheet is closed.
    pub fn of(page: &Page, visit: f64) -> Self {
        Self {
            visit,
            view: page.browsing.view,
            sheet: Sheet::Closed,
            shows_guest: page.saved.shows_guest,
            editing: page.editing.clone(),
        }
    }

    pub fn read(stamp: &str) -> Option<Self> {
        let pairs = Pairs::parse(stamp);
        let sheet = pairs.first("sheet")?;
        Some(Self {
            visit: pairs.first("visit")?.parse().ok()?,
            view: View::read("view", pairs.first("view")?).ok()?,
            sheet: SHEETS.iter().find(|(_, word)| *word == sheet)?.0,
            shows_guest: pairs.first("guest").is_some(),
            editing: pairs.first("editing").map(|word| match word {
                TARGET => Editing::Target,
                id => Editing::Row(id.into()),
            }),
        })
    }

    pub fn stamp(&self) -> String {
        let mut pairs = Pairs::default();
        pairs.push("visit", self.visit.to_string());
        pairs.push("view", self.view.word());
        pairs.push("sheet", SHEETS[self.sheet as usize].1);
        if self.shows_guest {
            pairs.push("guest", "");
        }
        match &self.editing {
            Some(Editing::Row(id)) => pairs.push("editing", &**id),
            Some(Editing::Target) => pairs.push("editing", TARGET),
            None => {}
        }
        pairs.print()
    }

    /// Takes the page to what this entry showed, whose address is `link`, and leaves its work alone.
    /// It refuses only to edit a row that has gone.
    pub fn apply(&self, page: &mut Page, link: &Pairs) -> Outcome {
        (page.browsing.view, page.browsing.sheet_open) = (self.view, self.sheet != Sheet::Closed);
        let recipe = link.first(LinkKey::Recipe.word()).map(str::parse::<Recipe>);
        if let (View::Recipe, Some(Ok(written))) = (self.view, recipe) {
            // The address lags behind the work, but this tab may have lost that.
            let known = page.tuned_recipe(written.key());
            page.set_recipe(if known == known.stock() {
                written
            } else {
                known
            });
        }
        page.saved.shows_guest = false;
        if self.shows_guest && !page.saved.show_guest_of(self.visit) && self.view == View::Set {
            // The page wrote this link, so it can read it.
            let _ = page.receive_set(link);
            page.saved.guest_visit = self.visit;
        }
        page.editing = None;
        self.editing
            .clone()
            .map_or(Ok(()), |editing| page.begin_editing(editing))
    }

    /// The entry for what is on screen next, and how to get there from this one.
    pub fn then(&self, page: &Page, has_sheet: bool) -> (Self, Navigation) {
        let (sheet, navigation) = match (self.sheet, has_sheet) {
            (_, true) if page.browsing.view != self.view => (Sheet::Open, Navigation::Push),
            (_, false) if page.browsing.view != self.view => (Sheet::Closed, Navigation::Push),
            (Sheet::Closed, true) => (Sheet::Raised, Navigation::Push),
            (Sheet::Raised, false) => (Sheet::Closed, Navigation::Back),
            (sheet, true) => (sheet, Navigation::Replace),
            (_, false) => (Sheet::Closed, Navigation::Replace),
        };
        let entry = Self::of(page, self.visit);
        (Self { sheet, ..entry }, navigation)
    }
}

#[cfg(test)]
mod tests {
    use super::Navigation::*;
    use super::*;

    #[test]
    fn a_sheet_that_is_closed_leaves_no_entry_behind() {
        let mut page = Page::default();
        let mut entry = Entry::of(&page, 1.5);
        let screens = [
            (View::Curves, true),
            (View::Curves, false),
            (View::Match, false),
            (View::Curves, true),
            (View::Curves, false),
        ];
        let steps = screens.map(|(view, has_sheet)| {
            page.browsing.view = view;
            let (next, navigation) = entry.then(&page, has_sheet);
            entry = Entry::read(&next.stamp()).unwrap();
            assert_eq!(entry, next);
            navigation
        });
        assert_eq!(steps, [Push, Back, Push, Push, Replace]);
    }
}
