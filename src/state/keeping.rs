//! Between a view and the user's set: the star, which keeps what the view shows.

use kankyu::Motion;
use kankyu::set::{Animation, Row};

use super::Outcome;
use super::editing::Editing;
use super::export::Subject;
use super::page::Page;
use super::saved_sets::{Id, STORED, usual_name};
use crate::locale::{Key, Message};

impl Page {
    /// A subject as a set would hold it.
    pub fn animation(&self, subject: Subject) -> Option<Animation> {
        Some(match subject {
            Subject::Curve => self.motion().clone().into(),
            Subject::Lane => self.lanes.get(self.browsing.lane?)?.motion.clone().into(),
            Subject::Chain => Animation::Chain {
                chain: self.timeline.chain()?.clone(),
                timing: self.timeline.get().timing(),
            },
            Subject::Timeline if self.timeline.get().clips().is_empty() => return None,
            Subject::Timeline => Animation::Timeline(self.timeline.get().clone()),
            Subject::Follower => Animation::Follower(self.follow.follower.clone()),
            Subject::Recipe => Animation::Recipe(self.recipes.open.clone()),
            Subject::Set => return None,
        })
    }

    /// A subject under the name that the user gave its function, or else under its usual one.
    pub fn row(&self, subject: Subject) -> Option<Row> {
        let (animation, name) = (self.animation(subject)?, self.name(subject).as_ref());
        Some(Row {
            name: name.map_or_else(|| usual_name(&animation), ToString::to_string),
            animation,
        })
    }

    /// The user's row that the view shows: the one that is being edited, or else the last in the
    /// current set that is the same.
    pub fn starred_row(&self) -> Option<Id> {
        if let Some(Editing::Row(id)) = &self.editing
            && id.starts_with(STORED)
        {
            return Some(id.clone());
        }
        let shown = self.animation(self.subject())?;
        let is_same = |id: &Id| self.saved.row(id).is_some_and(|row| row.animation == shown);
        self.saved
            .motions(&self.saved.current())
            .into_iter()
            .rfind(is_same)
    }

    /// Adds what the view shows to the current set, or takes it out and says which row went.
    pub fn toggle_star(&mut self) -> Outcome<Option<Message>> {
        if let Some(id) = self.starred_row() {
            let name = self.saved.row(&id).map(|row| row.name.clone());
            self.saved.put(&id, None);
            return Ok(name.map(|name| Key::RowRemoved.with("name", name)));
        }
        if let Some(row) = self.row(self.subject()) {
            let set = self.saved.current();
            let name = self.saved.free_name(&set, &row.name);
            self.saved.add(&set, Row { name, ..row })?;
        }
        Ok(None)
    }

    /// The motions of all the user's sets, which `filter=favourites` shows.
    pub fn saved_motions(&self) -> Vec<Motion> {
        let sets = self.saved.sets();
        let rows = sets.iter().flat_map(|set| self.saved.rows(set));
        rows.filter_map(|row| row.animation.motion().cloned())
            .collect()
    }
}
