use std::sync::Arc;

use leptos::prelude::*;

use crate::locale::Message;
use crate::reactive::{Derived, Shared, derived};
use crate::state::Outcome;
use crate::state::history::{History, HistoryStep};
use crate::state::page::Page;
use crate::state::stored::Stored;

/// The one [`Page`], which an edit replaces whole or not at all, and what edits leave behind.
#[derive(Clone, Copy, Default)]
pub struct Store {
    page: Shared<Arc<Page>>,
    /// The page as an edit would leave it, while the user points at that edit.
    preview: Shared<Option<Arc<Page>>>,
    history: Shared<History>,
    pub stored: Shared<Stored>,
    /// Whether the browser refused to store the latest change of a set.
    pub is_unsaved: Shared<bool>,
    /// Whether it has promised not to clear its storage by itself.
    pub is_persistent: Shared<bool>,
    /// Why the latest input was refused.
    pub alert: Shared<Option<Message>>,
    /// Anything else that the user should know. The next edit ends it.
    pub notice: Shared<Option<Message>>,
}

pub fn use_store() -> Store {
    expect_context()
}

impl Store {
    pub fn page(self) -> Arc<Page> {
        self.page.get()
    }

    /// A part of the page, whose readers run again only when that part changes.
    pub fn select<T: PartialEq + Send + Sync + 'static>(
        self,
        part: impl Fn(&Page) -> T + Send + Sync + 'static,
    ) -> Derived<T> {
        derived(move || part(&self.page()))
    }

    /// The page as stages play it, which is with any preview.
    pub fn staged(self) -> Arc<Page> {
        self.preview.get().unwrap_or_else(|| self.page())
    }

    /// Has the stages play an edit that is not made, until the next edit or [`end_preview`](Self::end_preview).
    pub fn preview(self, change: &dyn Fn(&mut Page) -> Outcome) {
        let mut page = Page::clone(&self.page.get_untracked());
        self.preview
            .set(change(&mut page).ok().map(|()| Arc::new(page)));
    }

    pub fn end_preview(self) {
        self.preview.maybe_update(|page| page.take().is_some());
    }

    /// Makes one step of the history.
    pub fn edit(self, mut change: impl FnMut(&mut Page)) {
        self.try_edit(|page| {
            change(page);
            Ok(())
        });
    }

    /// Like [`edit`](Self::edit), but a refusal leaves the page as it was, and is shown. Returns
    /// whether the edit was made.
    pub fn try_edit(self, mut change: impl FnMut(&mut Page) -> Outcome) -> bool {
        self.attempt(&mut change, false)
    }

    /// Like [`try_edit`](Self::try_edit), for an edit that may have something to say.
    pub fn try_telling(
        self,
        mut change: impl FnMut(&mut Page) -> Outcome<Option<Message>>,
    ) -> bool {
        let mut notice = None;
        let is_made = self.attempt(&mut |page| change(page).map(|said| notice = said), false);
        if is_made {
            self.notice.set(notice);
        }
        is_made
    }

    /// Takes a change that was made elsewhere, as in another tab. Undo does not take it back.
    pub fn absorb(self, change: &dyn Fn(&mut Page)) {
        self.history.write().amend(change);
        change(Arc::make_mut(&mut self.page.write()));
    }

    /// Like [`try_edit`](Self::try_edit), but all the edits until [`end_drag`](Self::end_drag) are one step.
    pub fn drag(self, mut change: impl FnMut(&mut Page) -> Outcome) -> bool {
        self.attempt(&mut change, true)
    }

    pub fn end_drag(self) {
        self.history.write().end_drag();
    }

    fn attempt(self, change: &mut dyn FnMut(&mut Page) -> Outcome, is_drag: bool) -> bool {
        let before = self.page.get_untracked();
        let mut after = Page::clone(&before);
        if let Err(refusal) = change(&mut after) {
            self.alert.set(Some(refusal));
            return false;
        }
        after.write_back(&before);
        if !after.has_same_work(&before) {
            // The user should see what the edit did.
            after.browsing.shows_unfixed = false;
            self.history.write().record(before, is_drag);
            self.notice.maybe_update(|notice| notice.take().is_some());
        }
        self.adopt(after);
        true
    }

    pub fn can(self, step: HistoryStep) -> bool {
        self.history.read().can(step)
    }

    pub fn go(self, step: HistoryStep) {
        let page = self.history.write().go(step, self.page.get_untracked());
        if let Some(page) = page {
            self.notice.set(None);
            self.adopt(page);
        }
    }

    /// Shows the page of a link, which starts a history of its own.
    pub fn open(self, page: Page, refusal: Option<Message>) {
        if !page.has_same_work(&self.page.get_untracked()) {
            self.history.set(History::default());
        }
        self.show(page);
        self.alert.set(refusal);
    }

    /// Shows a page that the user made, and remembers its settings.
    fn adopt(self, page: Page) {
        let before = self.page.get_untracked();
        self.stored
            .maybe_update(|stored| stored.remember(&before, &page));
        self.show(page);
        self.alert.maybe_update(|alert| alert.take().is_some());
    }

    fn show(self, page: Page) {
        if page.browsing.view != self.page.read_untracked().browsing.view {
            self.notice.set(None);
        }
        self.end_preview();
        self.page.set(Arc::new(page));
    }

    pub fn tell(self, notice: impl Into<Message>) {
        self.notice.set(Some(notice.into()));
    }
}
