//! Keeps the settings in the browser, and the same in every tab.

use leptos::ev;
use leptos::prelude::*;

use crate::browser::events::listen;
use crate::browser::storage::{KeyValues, MAIN_ITEM, Storage};
use crate::context::use_store;
use crate::locale::Key;
use crate::state::stored::Stored;

pub fn connect() {
    let store = use_store();
    let saved = StoredValue::new(Stored::default());
    let load = move || {
        if let Some(stored) = Storage::Local
            .read(MAIN_ITEM)
            .ok()
            .and_then(|text| Stored::read(&text))
        {
            saved.set_value(stored.clone());
            store.stored.set(stored);
        }
    };
    load();
    listen(ev::storage, move |_| load());
    Effect::new(move || {
        let stored = store.stored.get();
        if stored != *saved.read_value() {
            if let Err(cause) = save(&stored) {
                store.tell(cause);
            }
            saved.set_value(stored);
        }
    });
}

/// Data that this release cannot read is never overwritten.
fn save(stored: &Stored) -> Result<(), Key> {
    let present = Storage::Local
        .read(MAIN_ITEM)
        .map_err(|_| Key::StorageBlocked)?;
    Stored::read(&present).ok_or(Key::StorageUnreadable)?;
    Storage::Local
        .write(MAIN_ITEM, &stored.text())
        .map_err(|_| Key::StorageBlocked)
}
