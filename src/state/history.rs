//! Undo and redo, for every edit in every view.

use std::collections::VecDeque;
use std::sync::Arc;

use super::choices::View;
use super::page::Page;

/// The most steps that can be undone.
const DEPTH: usize = 100;

/// The page on the far side of an edit, and the view in which the edit was made.
struct Step {
    page: Arc<Page>,
    view: View,
}

#[derive(Clone, Copy, PartialEq)]
pub enum HistoryStep {
    Undo,
    Redo,
}

#[derive(Default)]
pub struct History {
    past: VecDeque<Step>,
    future: VecDeque<Step>,
    /// Whether the latest step is a drag that is still going on.
    dragging: bool,
}

impl History {
    /// Notes an edit of `before`. All the edits of one drag are one step.
    pub fn record(&mut self, before: Arc<Page>, is_drag: bool) {
        if !(is_drag && self.dragging) {
            if self.past.len() == DEPTH {
                self.past.pop_front();
            }
            self.past.push_back(Step {
                view: before.browsing.view,
                page: before,
            });
        }
        self.future.clear();
        self.dragging = is_drag;
    }

    /// Makes a change in every step, so that no undo takes it back.
    pub fn amend(&mut self, change: &dyn Fn(&mut Page)) {
        for step in self.past.iter_mut().chain(&mut self.future) {
            change(Arc::make_mut(&mut step.page));
        }
    }

    pub fn end_drag(&mut self) {
        self.dragging = false;
    }

    pub fn can(&self, step: HistoryStep) -> bool {
        match step {
            HistoryStep::Undo => !self.past.is_empty(),
            HistoryStep::Redo => !self.future.is_empty(),
        }
    }

    /// The page one step away from `present`, in a view where the change can be seen.
    pub fn go(&mut self, step: HistoryStep, present: Arc<Page>) -> Option<Page> {
        let (from, to) = match step {
            HistoryStep::Undo => (&mut self.past, &mut self.future),
            HistoryStep::Redo => (&mut self.future, &mut self.past),
        };
        let Step { page, view } = from.pop_back()?;
        let mut browsing = present.browsing.clone();
        browsing.shows_unfixed = false;
        // A timeline's parts are selected by their indices.
        if page.timeline != present.timeline {
            browsing.selection = page.browsing.selection;
        }
        // The inspector and the workbench show the same motion.
        if [view, browsing.view]
            .iter()
            .any(|view| view.tab() != View::Curves)
        {
            browsing.view = view;
        }
        let mut page = Page {
            browsing,
            ..Page::clone(&page)
        };
        // Another tab may have taken up a row that was undone here, so no id is ever used again.
        page.saved.next_id = present.saved.next_id;
        page.check_editing();
        to.push_back(Step {
            page: present,
            view,
        });
        self.dragging = false;
        Some(page)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lasting(duration: f64) -> Arc<Page> {
        Arc::new(Page {
            duration: Some(duration),
            ..Page::default()
        })
    }

    #[test]
    fn each_drag_is_one_step_and_a_new_edit_drops_the_future() {
        let mut history = History::default();
        for drag in [[1.0, 2.0], [3.0, 4.0]] {
            drag.into_iter()
                .for_each(|before| history.record(lasting(before), true));
            history.end_drag();
        }
        let mut present = lasting(5.0);
        let seen = [HistoryStep::Undo, HistoryStep::Undo, HistoryStep::Redo].map(|step| {
            present = Arc::new(history.go(step, present.clone()).unwrap());
            present.seconds()
        });
        assert_eq!(seen, [3.0, 1.0, 3.0]);
        history.record(present, false);
        assert!(!history.can(HistoryStep::Redo));
    }
}
