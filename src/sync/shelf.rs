//! Keeps the user's sets in the browser, and the same in every tab. Only items that have changed are
//! written, so one that this release cannot read is never touched.

use std::collections::BTreeMap;
use std::sync::Arc;

use leptos::ev;
use leptos::prelude::*;

use crate::browser::events::listen;
use crate::browser::storage::Storage;
use crate::context::{Store, use_store};
use crate::locale::Key;
use crate::reactive::derived;
use crate::state::shelf::{Id, Item, STORED, Shelf, favourite_of};

type Items = BTreeMap<Id, Arc<Item>>;

#[derive(Clone, Copy)]
struct Keeper {
    store: Store,
    /// What storage holds.
    saved: StoredValue<Items>,
    /// The page's items when the user last had no part in changing them. Favourites are among
    /// these before they are stored, as merely opening the page writes nothing.
    seen: StoredValue<Arc<Items>>,
}

pub fn connect() {
    let store = use_store();
    let keeper = Keeper {
        store,
        saved: StoredValue::default(),
        seen: StoredValue::default(),
    };
    let (first_id, chosen) = (
        (js_sys::Math::random() * 1e15) as u64,
        store.stored.read().chosen_set().map(Id::from),
    );
    keeper.absorb(&|shelf| {
        shelf.next_id = first_id;
        chosen.iter().for_each(|set| shelf.show(set));
    });
    // If storage is blocked, so is the first write, which tells the user.
    keeper.load(Storage::Local.keys().unwrap_or_default());
    listen(ev::storage, move |event| {
        keeper.load(Vec::from_iter(event.key()))
    });

    let favourites = derived(move || store.stored.read().favourites());
    keeper.take_favourites(&favourites.read());
    Effect::new(move |ran: Option<()>| {
        let texts = favourites.read();
        ran.inspect(|()| untrack(|| keeper.take_favourites(&texts)));
    });

    let items = store.select(|page| page.shelf.items().clone());
    Effect::new(move || {
        let items = items.get();
        untrack(|| keeper.save(items));
    });
}

impl Keeper {
    fn absorb(self, change: &dyn Fn(&mut Shelf)) {
        self.store.absorb(&|page| change(&mut page.shelf));
        self.seen
            .set_value(untrack(|| self.store.page().shelf.items().clone()));
    }

    fn load(self, keys: Vec<String>) {
        for key in keys.iter().filter(|key| key.starts_with(STORED)) {
            let (id, text) = (
                Id::from(key.as_str()),
                Storage::Local.read(key).unwrap_or_default(),
            );
            let item = Item::read(&text);
            match &item {
                Some(item) => self.saved.write_value().insert(id.clone(), item.clone()),
                None => self.saved.write_value().remove(&id),
            };
            if item.is_none() && !text.is_empty() {
                self.store.tell(Key::SomeMotionsUnreadable);
            }
            self.store.absorb(&|page| page.shelf.put(&id, item.clone()));
        }
        self.absorb(&|_| {});
    }

    /// A favourite that was never stored as a motion also goes when its star is taken away.
    fn take_favourites(self, texts: &[String]) {
        let is_gone = |id: &&Id| {
            favourite_of(id).is_some_and(|text| {
                !self.saved.read_value().contains_key(*id) && !texts.iter().any(|kept| kept == text)
            })
        };
        let gone = Vec::from_iter(self.seen.read_value().keys().filter(is_gone).cloned());
        self.absorb(&|shelf| {
            gone.iter().for_each(|id| shelf.put(id, None));
            shelf.take_favourites(texts);
        });
    }

    fn save(self, items: Arc<Items>) {
        let before = self.seen.get_value();
        let stored = |items: &Items| {
            Vec::from_iter(
                items
                    .iter()
                    .filter(|(id, _)| id.starts_with(STORED))
                    .map(|(id, item)| (id.clone(), item.clone())),
            )
        };
        self.seen.set_value(items.clone());
        if stored(&items) == stored(&before) {
            return;
        }
        let (mut saved, mut is_refused) = (self.saved.write_value(), false);
        for id in before
            .keys()
            .filter(|id| id.starts_with(STORED) && !items.contains_key(*id))
        {
            is_refused |= Storage::Local.remove(id).is_err();
            saved.remove(id);
            favourite_of(id).inspect(|text| self.store.stored.write().forget_favourite(text));
        }
        for (id, item) in stored(&items) {
            if saved.get(&id) != Some(&item) {
                match Storage::Local.write(&id, item.text()) {
                    Ok(()) => drop(saved.insert(id, item)),
                    Err(_) => is_refused = true,
                }
            }
        }
        self.store.is_unsaved.set(is_refused);
        if is_refused {
            self.store.tell(Key::SetNotSaved);
        }
    }
}
