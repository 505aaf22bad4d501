//! The user's sets. Each set and each motion is an item that is stored by itself, so two tabs that
//! edit different ones cannot overwrite each other.

mod favourites;
mod item;
mod removed;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use kankyu::set::{self, Animation, MAX_ROWS, Row, Set};

use super::Outcome;
use crate::locale::{Key, Message};
use item::Content;
pub use item::{Id, Item};

/// The ids of the items that are stored begin with this.
pub const STORED: &str = "kankyu-";

/// The set that is there before any other is made.
const FIRST: &str = "kankyu-first";

/// The set of a link that is none of the user's own. It is not stored, nor are its motions.
const GUEST: &str = "guest-";

/// The ids of sets that need no item: the first, and those that take its place if it is removed.
fn first_sets() -> impl Iterator<Item = Id> {
    (1..).map(|number: u32| match number {
        1 => Id::from(FIRST),
        _ => format!("{FIRST}-{number}").into(),
    })
}

/// What a row is called until the user names it. It becomes a name in code, so it is English.
pub fn usual_name(animation: &Animation) -> String {
    let words = match animation {
        Animation::Motion(motion) => {
            let direction = motion
                .curve
                .direction()
                .map_or("", |direction| direction.name());
            &[motion.curve.title(), " ", direction].concat()
        }
        Animation::Chain { .. } => "chain",
        Animation::Timeline(_) => "timeline",
        Animation::Follower(_) => "follow",
        Animation::Recipe(recipe) => recipe.key(),
    };
    words.trim().replace('-', " ").to_lowercase()
}

#[derive(Clone, Debug, PartialEq)]
pub struct SavedSets {
    items: Arc<BTreeMap<Id, Arc<Item>>>,
    /// The user's set that was chosen last, which may have been removed since.
    pub chosen: Id,
    pub shows_guest: bool,
    /// The visit whose link the guest came from.
    pub guest_visit: f64,
    /// Counts up from a random number, so that no two tabs make the same id.
    pub next_id: u64,
}

impl Default for SavedSets {
    fn default() -> Self {
        Self {
            items: Arc::default(),
            chosen: FIRST.into(),
            shows_guest: false,
            guest_visit: 0.0,
            next_id: 0,
        }
    }
}

impl SavedSets {
    pub fn items(&self) -> &Arc<BTreeMap<Id, Arc<Item>>> {
        &self.items
    }

    /// Adds or replaces an item, or with `None` removes it.
    pub fn put(&mut self, id: &Id, item: Option<Arc<Item>>) {
        let items = Arc::make_mut(&mut self.items);
        match item {
            Some(item) => items.insert(id.clone(), item),
            None => items.remove(id),
        };
    }

    fn order(&self, id: &str) -> f64 {
        self.items.get(id).map_or(0.0, |item| item.order)
    }

    fn in_order(&self, mut ids: Vec<Id>) -> Vec<Id> {
        ids.sort_by(|a, b| self.order(a).total_cmp(&self.order(b)));
        ids
    }

    /// Those that are not removed, among which is always one of the user's own. A set with motions
    /// needs no item, so a motion that one tab adds outlasts the deletion of its set in another.
    pub fn sets(&self) -> Vec<Id> {
        let mut sets = BTreeSet::from_iter(
            self.items
                .iter()
                .map(|(id, item)| item.set().unwrap_or(id).clone()),
        );
        sets.retain(|id| self.removal(id).is_none());
        if !sets.iter().any(|id| id.starts_with(STORED)) {
            sets.extend(first_sets().find(|id| self.removal(id).is_none()));
        }
        self.in_order(Vec::from_iter(sets))
    }

    /// The set that the star adds to.
    pub fn current(&self) -> Id {
        let mut own = self.sets();
        own.retain(|id| id.starts_with(STORED));
        if own.contains(&self.chosen) {
            self.chosen.clone()
        } else {
            own.swap_remove(0)
        }
    }

    pub fn shown(&self) -> Id {
        if self.shows_guest {
            GUEST.into()
        } else {
            self.current()
        }
    }

    pub fn show(&mut self, set: &str) {
        self.shows_guest = set == GUEST;
        if !self.shows_guest {
            self.chosen = set.into();
        }
    }

    /// Empty until the user names it.
    pub fn name(&self, set: &str) -> &str {
        match self.items.get(set).map(|item| &item.content) {
            Some(Content::Set { name, .. }) => name,
            _ => "",
        }
    }

    pub fn title(&self, set: &str) -> Message {
        let number = self
            .sets()
            .iter()
            .filter(|id| id.starts_with(STORED))
            .position(|id| **id == *set);
        match (self.name(set), number) {
            ("", None) => Key::SetFromLink.into(),
            (name, None) => Key::NamedSetFromLink.with("name", name),
            ("", Some(0)) => Key::ViewSet.into(),
            ("", Some(index)) => Key::NumberedSet.with("number", index + 1),
            (name, _) => name.into(),
        }
    }

    /// The ids of a set's motions, in order.
    pub fn motions(&self, set: &str) -> Vec<Id> {
        let within = self
            .items
            .iter()
            .filter(|(_, item)| item.set().is_some_and(|id| **id == *set));
        self.in_order(within.map(|(id, _)| id.clone()).collect())
    }

    pub fn row(&self, motion: &str) -> Option<&Row> {
        self.items.get(motion)?.row()
    }

    pub fn rows(&self, set: &str) -> impl Iterator<Item = &Row> {
        self.motions(set).into_iter().filter_map(|id| self.row(&id))
    }

    pub fn set(&self, set: &str) -> Set {
        Set {
            name: self.name(set).into(),
            rows: self.rows(set).cloned().collect(),
        }
    }

    /// Adds an item after these neighbours. Its id is stored if `beside` is.
    fn append(&mut self, beside: &str, neighbours: &[Id], content: Content) -> Id {
        self.next_id += 1;
        let prefix = if beside == GUEST { GUEST } else { STORED };
        let id: Id = format!("{prefix}{:x}", self.next_id).into();
        let order = neighbours.last().map_or(0.0, |last| self.order(last)) + 1.0;
        self.put(&id, Some(Item::new(order, content)));
        id
    }

    pub fn add(&mut self, set: &Id, row: Row) -> Outcome {
        let motions = self.motions(set);
        if motions.len() >= MAX_ROWS {
            return Err(Key::SetIsFull.with("max", MAX_ROWS));
        }
        self.append(
            set,
            &motions,
            Content::Motion {
                set: set.clone(),
                row,
            },
        );
        Ok(())
    }

    fn fill(&mut self, id: &Id, rows: Vec<Row>) {
        let mut last = Vec::new();
        for row in rows {
            last = vec![self.append(
                id,
                &last,
                Content::Motion {
                    set: id.clone(),
                    row,
                },
            )];
        }
        self.show(id);
    }

    /// Adds a set of the user's own, and shows it.
    pub fn add_set(&mut self, Set { name, rows }: Set) {
        let id = self.append(
            STORED,
            &self.sets(),
            Content::Set {
                name,
                removal: None,
            },
        );
        self.fill(&id, rows);
    }

    /// The set that is the same as `set`, if there is one. The current one comes first, and the
    /// guest last.
    pub fn find(&self, set: &Set) -> Option<Id> {
        let mut sets = self.sets();
        let current = self.current();
        sets.sort_by_key(|id| (**id == *GUEST, *id != current));
        sets.into_iter().find(|id| self.set(id) == *set)
    }

    /// Shows the set of a link: as one of the user's own if it is the same, and otherwise as a guest.
    pub fn receive(&mut self, set: Set) {
        if let Some(id) = self.find(&set) {
            return self.show(&id);
        }
        let (guest, Set { name, rows }) = (Id::from(GUEST), set);
        self.delete_set(&guest);
        self.put(
            &guest,
            Some(Item::new(
                -1.0,
                Content::Set {
                    name,
                    removal: None,
                },
            )),
        );
        self.fill(&guest, rows);
    }

    /// Shows the guest, if there is one from this visit, and says whether there is.
    pub fn show_guest_of(&mut self, visit: f64) -> bool {
        self.shows_guest = self.guest_visit == visit && self.items.contains_key(GUEST);
        self.shows_guest
    }

    /// Makes the guest a set of the user's own.
    pub fn adopt_guest(&mut self) {
        let set = self.set(GUEST);
        self.delete_set(&GUEST.into());
        self.add_set(set);
    }

    pub fn rename_set(&mut self, set: &Id, name: &str) -> Outcome {
        set::check_name(name)?;
        self.put(
            set,
            Some(Item::new(
                self.order(set),
                Content::Set {
                    name: name.into(),
                    removal: None,
                },
            )),
        );
        Ok(())
    }

    pub fn edit(&mut self, motion: &Id, change: impl FnOnce(&mut Row)) {
        if let Some(Content::Motion { set, mut row }) =
            self.items.get(motion).map(|item| item.content.clone())
        {
            change(&mut row);
            self.put(
                motion,
                Some(Item::new(self.order(motion), Content::Motion { set, row })),
            );
        }
    }

    /// Swaps a motion with the one this many `places` later.
    pub fn shift(&mut self, motion: &Id, places: isize) -> Option<()> {
        let mut motions = self.motions(self.items.get(motion)?.set()?);
        let from = motions.iter().position(|id| id == motion)?;
        let to = from
            .checked_add_signed(places)
            .filter(|to| *to < motions.len())?;
        let mut orders = Vec::from_iter(motions.iter().map(|id| self.order(id)));
        // Two tabs that add at once give their motions the same order.
        for index in 1..orders.len() {
            orders[index] = orders[index].max(orders[index - 1] + 1.0);
        }
        motions.swap(from, to);
        for (id, order) in motions.iter().zip(orders) {
            if self.order(id) != order {
                self.put(id, Some(Item::new(order, self.items[id].content.clone())));
            }
        }
        Some(())
    }

    /// `name`, with a number after it if the set has a motion of that name.
    pub fn free_name(&self, set: &str, name: &str) -> String {
        let taken = BTreeSet::from_iter(self.rows(set).map(|row| row.name.as_str()));
        super::free_name(name, |name| taken.contains(name))
    }
}

#[cfg(test)]
mod tests;
