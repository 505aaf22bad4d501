//! A view that edits something which is held elsewhere: a row of a set, or what Match looks for.
//! The two stay the same, whichever of them changes, until the user leaves that view.

use std::sync::Arc;

use kankyu::set::Animation;

use super::Outcome;
use super::choices::View;
use super::page::Page;
use super::saved_sets::{Id, Item, STORED};
use super::settings::Setting;
use crate::locale::{Key, Message};

#[derive(Clone, Debug, PartialEq)]
pub enum Editing {
    Row(Id),
    Target,
}

impl Editing {
    /// Where Done leads.
    pub fn home(&self) -> View {
        match self {
            Self::Row(_) => View::Set,
            Self::Target => View::Match,
        }
    }
}

fn view_of(animation: &Animation) -> View {
    match animation {
        Animation::Motion(_) => View::Workbench,
        Animation::Chain { .. } | Animation::Timeline(_) => View::Timeline,
        Animation::Follower(_) => View::Follow,
        Animation::Recipe(_) => View::Recipe,
    }
}

impl Page {
    fn held(&self, editing: &Editing) -> Option<Animation> {
        match editing {
            Editing::Row(id) => Some(self.saved.row(id)?.animation.clone()),
            Editing::Target => Some(self.target.clone().into()),
        }
    }

    /// Opens something in the view that edits it, if it is still there.
    pub fn begin_editing(&mut self, editing: Editing) -> Outcome {
        let animation = self.held(&editing).ok_or(Key::RowIsGone)?;
        view_of(&animation).apply(self);
        self.editing = Some(editing);
        if self.animation(self.subject()).as_ref() == Some(&animation) {
            return Ok(());
        }
        match animation {
            Animation::Motion(motion) => self.take(motion),
            Animation::Chain { chain, timing } => {
                self.open_chain(&chain, timing, self.timeline.axis())?
            }
            Animation::Timeline(timeline) => self.open_timeline(timeline),
            Animation::Follower(follower) => self.set_follower(follower),
            Animation::Recipe(recipe) => self.set_recipe(recipe),
        }
        Ok(())
    }

    /// Ends the editing of what is gone, or is no longer in view.
    pub fn check_editing(&mut self) {
        let held = self.editing.as_ref().and_then(|editing| self.held(editing));
        if held.is_none_or(|held| view_of(&held) != self.browsing.view) {
            self.editing = None;
        }
    }

    /// After an edit of `before`: what is being edited takes the change.
    pub fn write_back(&mut self, before: &Self) {
        self.check_editing();
        if self.editing.is_none() || self.editing != before.editing {
            return;
        }
        let shown = self.animation(self.subject());
        let Some(shown) =
            shown.filter(|it| before.animation(before.subject()).as_ref() != Some(it))
        else {
            return;
        };
        match self.editing.clone() {
            Some(Editing::Row(id)) => self.saved.edit(&id, |row| row.animation = shown),
            _ => self.target = self.motion().clone(),
        }
    }

    /// Takes an item as another tab left it. A view that edits that row follows.
    pub fn absorb_item(&mut self, id: &Id, item: Option<Arc<Item>>) {
        self.saved.put(id, item);
        let editing = Editing::Row(id.clone());
        if self.editing.as_ref() == Some(&editing) && self.begin_editing(editing).is_err() {
            self.editing = None;
        }
    }

    /// Says where the changes that are made in this view go.
    pub fn editing_note(&self) -> Option<Message> {
        Some(match self.editing.as_ref()? {
            Editing::Target => Key::EditingTarget.into(),
            Editing::Row(id) => {
                let key = if id.starts_with(STORED) {
                    Key::EditingRow
                } else {
                    Key::EditingGuestRow
                };
                key.with("name", self.saved.row(id)?.name.as_str())
            }
        })
    }
}
