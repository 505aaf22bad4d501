//! Sets that were removed. They stay stored, so that they can be brought back after a reload too.

use super::item::{Content, Id, Item};
use super::{STORED, SavedSets};

/// The one that was removed longest ago is deleted to keep to this.
const MAX_REMOVED_SETS: usize = 10;

impl SavedSets {
    /// Its place among the removed sets, if it is one. The latest has the highest.
    pub(super) fn removal(&self, set: &str) -> Option<u32> {
        match self.items.get(set)?.content {
            Content::Set { removal, .. } => removal,
            Content::Motion { .. } => None,
        }
    }

    /// The latest first.
    pub fn removed_sets(&self) -> Vec<Id> {
        let mut sets = Vec::from_iter(
            self.items
                .keys()
                .filter(|id| self.removal(id).is_some())
                .cloned(),
        );
        sets.sort_by_key(|id| std::cmp::Reverse(self.removal(id)));
        sets
    }

    fn mark(&mut self, set: &Id, removal: Option<u32>) {
        let name = self.name(set).into();
        self.put(
            set,
            Some(Item::new(self.order(set), Content::Set { name, removal })),
        );
    }

    /// An empty set, or a link's, has nothing to bring back.
    pub fn remove_set(&mut self, set: &Id) {
        if !set.starts_with(STORED) || self.motions(set).is_empty() {
            return self.delete_set(set);
        }
        let removed = self.removed_sets();
        let latest = removed.first().and_then(|id| self.removal(id));
        self.mark(
            set,
            Some(latest.map_or(1, |latest| latest.saturating_add(1))),
        );
        removed
            .iter()
            .skip(MAX_REMOVED_SETS - 1)
            .for_each(|id| self.delete_set(id));
    }

    pub fn bring_back(&mut self, set: &Id) {
        self.mark(set, None);
        self.show(set);
    }

    pub fn delete_set(&mut self, set: &Id) {
        for id in self.motions(set).iter().chain([set]) {
            self.put(id, None);
        }
        self.shows_guest &= set.starts_with(STORED);
    }
}
