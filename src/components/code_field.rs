//! A field of one line for text of many, in which a comment must end where its line does.

use leptos::ev::{ClipboardEvent, Event, InputEvent, KeyboardEvent};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;

use crate::browser::keys;
use crate::reactive::derived;
use crate::state::search::Entered;

/// Stands for a line break, which the field itself would drop. `site/early.js` has it too.
const BREAK: &str = "↵";

fn joined(text: &str) -> String {
    text.replace("\r\n", BREAK).replace(['\r', '\n'], BREAK)
}

/// The text of the field that has this event, with its line breaks.
pub fn text_of(event: &Event) -> String {
    event_target_value(event).replace(BREAK, "\n")
}

#[component]
pub fn CodeField(
    label: Signal<String>,
    value: Signal<String>,
    on_text: Callback<(String, Entered)>,
) -> impl IntoView {
    // Only a change of this very value may replace what is being typed.
    let value = derived(move || joined(&value.read()));
    let report = move |event: &Event, entered| {
        on_text.try_run((text_of(event), entered));
    };
    let insert = move |event: &Event, text: Option<String>| {
        if let Some(text) = text.filter(|text| text.trim().contains(['\r', '\n'])) {
            event.prevent_default();
            let field: HtmlInputElement = event_target(event);
            let _ = field.set_range_text(&joined(text.trim()));
            let _ = field.set_selection_start(field.selection_end().unwrap_or_default());
            report(event, Entered::Pasted);
        }
    };
    let input = move |event: Event| {
        let kind = event.dyn_ref::<InputEvent>().map(InputEvent::input_type);
        match kind.as_deref() {
            Some("insertFromPaste" | "insertFromDrop") => report(&event, Entered::Pasted),
            _ => report(&event, Entered::Typed),
        }
    };
    let paste = move |event: ClipboardEvent| {
        let data = event.clipboard_data();
        insert(&event, data.and_then(|data| data.get_data("text").ok()));
    };
    let submit = move |event: KeyboardEvent| {
        if keys::name(&event) == "Enter" {
            report(&event, Entered::Submitted);
        }
    };
    view! {
        <input
            type="search"
            aria-label=label
            autocomplete="off"
            autocapitalize="off"
            spellcheck="false"
            prop:value=move || value.get()
            on:input=input
            on:paste=paste
            on:beforeinput=move |event: InputEvent| insert(&event, event.data())
            on:keydown=submit
        />
    }
}
