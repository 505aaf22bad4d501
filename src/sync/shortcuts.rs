//! The keys that work anywhere on the page.

use leptos::ev;

use crate::browser::events::listen;
use crate::browser::{elements, keys};
use crate::context::use_store;
use crate::state::history::HistoryStep;

/// Where a letter is text.
const FIELDS: &str = "input:not([type=range]), select, textarea";

/// Where the browser's own undo has typing to take back.
const UNFINISHED_FIELDS: &str = "input[type=search], input[data-typing], textarea";

pub fn connect() {
    let store = use_store();
    listen(ev::keydown, move |event| {
        let has_command = event.ctrl_key() || event.meta_key();
        match keys::name(&event).to_lowercase().as_str() {
            "/" if !has_command && !keys::is_in(&event, FIELDS) => {
                let _ = elements::first("[data-testid=search]").map(|search| search.focus());
            }
            _ if !has_command || keys::is_in(&event, UNFINISHED_FIELDS) => return,
            "z" if !event.shift_key() => store.go(HistoryStep::Undo),
            "z" | "y" => store.go(HistoryStep::Redo),
            _ => return,
        }
        event.prevent_default();
    });
}
