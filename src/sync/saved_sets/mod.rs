//! Keeps the user's sets in the browser, and the same in every tab. Only items that have changed are
//! written, so one that this release cannot read is never touched.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use leptos::ev;
use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::browser::events::listen;
use crate::browser::storage::{self, KeyValues, Storage};
use crate::context::{Store, use_store};
use crate::locale::Key;
use crate::state::saved_sets::{Id, Item, STORED};

/// Present once the favourites of release 0.1.0 are rows.
const MIGRATED: &str = "kankyu.favourites-migrated";

type Items = BTreeMap<Id, Arc<Item>>;

pub fn connect() {
    let store = use_store();
    let sets = SetStorage::open(
        store,
        Storage::Local,
        (js_sys::Math::random() * 1e15) as u64,
    );
    listen(ev::storage, move |event| match event.key() {
        Some(key) => sets.load(&[key]),
        None => sets.save_again(),
    });
    // A tab that was frozen has missed its events, and clearing a site's data may send none.
    listen(ev::visibilitychange, move |_| sets.refresh());
    listen(ev::pageshow, move |_| sets.refresh());
    listen(ev::pagehide, move |_| sets.refresh());

    spawn_local(async move { store.is_persistent.set(storage::is_persistent().await) });
    let items = store.select(|page| page.saved.items().clone());
    Effect::new(move |has_asked: Option<bool>| {
        items.track();
        let asks = untrack(|| sets.save()) && has_asked != Some(true);
        if asks {
            spawn_local(async move { store.is_persistent.set(storage::persist().await) });
        }
        asks || has_asked == Some(true)
    });
}

#[derive(Clone, Copy)]
struct SetStorage<S> {
    store: Store,
    storage: S,
    /// What storage holds, as far as this tab knows.
    saved: StoredValue<Items>,
}

impl<S: KeyValues> SetStorage<S> {
    /// Loads the sets. New items get ids from `first_id` on.
    fn open(store: Store, storage: S, first_id: u64) -> Self {
        let chosen = store.stored.read().chosen_set().map(Id::from);
        store.absorb(&|page| {
            page.saved.next_id = first_id;
            chosen.iter().for_each(|set| page.saved.show(set));
        });
        let sets = Self {
            store,
            storage,
            saved: StoredValue::default(),
        };
        // If storage is blocked, so is the first write, which tells the user.
        sets.load(&storage.keys().unwrap_or_default());
        sets.migrate_favourites();
        sets
    }

    fn migrate_favourites(self) {
        let favourites = self.store.stored.read().favourites();
        if favourites.is_empty()
            || self
                .storage
                .read(MIGRATED)
                .is_ok_and(|mark| !mark.is_empty())
        {
            return;
        }
        self.store
            .absorb(&|page| page.saved.take_favourites(&favourites));
        self.save();
        if !self.store.is_unsaved.get_untracked() {
            // Without the mark, the next visit makes the same rows again.
            let _ = self.storage.write(MIGRATED, "1");
        }
    }

    /// Takes these items as storage has them now, and says if any cannot be read.
    fn load(self, keys: &[String]) {
        if !self.take(keys) {
            self.store.tell(Key::SomeMotionsUnreadable);
        }
    }

    /// Returns whether all could be read.
    fn take(self, keys: &[String]) -> bool {
        let (mut changes, mut are_readable) = (Vec::new(), true);
        for key in keys.iter().filter(|key| key.starts_with(STORED)) {
            let Ok(text) = self.storage.read(key) else {
                continue;
            };
            let (id, mut saved) = (Id::from(key.as_str()), self.saved.write_value());
            if saved.get(&id).map_or("", |item| item.text()) != text {
                let item = Item::read(&text);
                are_readable &= item.is_some() || text.is_empty();
                match &item {
                    Some(item) => saved.insert(id.clone(), item.clone()),
                    None => saved.remove(&id),
                };
                changes.push((id, item));
            }
        }
        if !changes.is_empty() {
            let is_editing = || untrack(|| self.store.page().editing.is_some());
            let was_editing = is_editing();
            (self.store).absorb(&|page| {
                changes
                    .iter()
                    .for_each(|(id, item)| page.absorb_item(id, item.clone()))
            });
            if was_editing && !is_editing() {
                self.store.tell(Key::RowIsGone);
            }
        }
        are_readable
    }

    /// Whether storage has lost all that was saved.
    fn is_cleared(self) -> bool {
        let saved = self.saved.read_value();
        !saved.is_empty()
            && saved
                .keys()
                .all(|id| self.storage.read(id).is_ok_and(|text| text.is_empty()))
    }

    fn refresh(self) {
        if self.is_cleared() {
            return self.save_again();
        }
        let mut keys = BTreeSet::from_iter(self.storage.keys().unwrap_or_default());
        keys.extend(self.saved.read_value().keys().map(|id| id.to_string()));
        self.take(&Vec::from_iter(keys));
    }

    fn save_again(self) {
        self.saved.write_value().clear();
        self.save();
    }

    /// Stores what differs from what was saved. Returns whether it stored a new item.
    fn save(self) -> bool {
        if self.is_cleared() {
            self.saved.write_value().clear();
        }
        let items = untrack(|| self.store.page().saved.items().clone());
        let (mut saved, mut is_refused, mut has_stored) = (self.saved.write_value(), false, false);
        // What is removed makes room for what is written.
        saved.retain(|id, _| items.contains_key(id) || self.storage.remove(id).is_err());
        for (id, item) in items.iter().filter(|(id, _)| id.starts_with(STORED)) {
            if saved.get(id) != Some(item) {
                match self.storage.write(id, item.text()) {
                    Ok(()) => has_stored |= saved.insert(id.clone(), item.clone()).is_none(),
                    Err(_) => is_refused = true,
                }
            }
        }
        is_refused |= saved.keys().any(|id| !items.contains_key(id));
        self.store.is_unsaved.set(is_refused);
        if is_refused {
            self.store.tell(Key::SetNotSaved);
        }
        has_stored
    }
}

#[cfg(test)]
mod tests;
