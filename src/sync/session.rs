//! Keeps this tab's tunings across a reload.

use leptos::ev;
use leptos::prelude::*;

use crate::browser::events::listen;
use crate::browser::storage::{KeyValues, Storage};
use crate::context::use_store;

const ITEM: &str = "kankyu.work";

pub fn connect() {
    let store = use_store();
    // Without session storage, the tunings last until the page is left.
    let text = Storage::Session.read(ITEM).unwrap_or_default();
    store.absorb(&|page| page.restore_session(&text));
    let save = move || {
        let _ = Storage::Session.write(ITEM, &untrack(|| store.page().session()));
    };
    listen(ev::pagehide, move |_| save());
    // A phone may discard a hidden tab without a further word.
    listen(ev::visibilitychange, move |_| save());
}
