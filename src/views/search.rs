use leptos::ev::{ClipboardEvent, Event, InputEvent, KeyboardEvent};
use leptos::prelude::*;

use crate::browser::{elements, keys};
use crate::context::{t, use_locale, use_store};
use crate::locale::Key;

#[component]
pub fn Search() -> impl IntoView {
    let (store, locale) = (use_store(), use_locale());
    let query = store.select(|page| page.browsing.query.clone());
    let search = move |text: String| {
        store.edit(|page| page.search(text.clone()));
        elements::reveal(".grid section");
    };
    // The field would join the lines, and a comment would then swallow those after it.
    let take_lines = move |event: &Event, text: Option<String>| {
        if let Some(text) = text.filter(|text| text.trim().contains('\n')) {
            event.prevent_default();
            search(text);
        }
    };
    let submit = move |event: KeyboardEvent| {
        if keys::name(&event) == "Enter" && !query.read().trim().is_empty() {
            store.try_telling(|page| page.submit_query(&locale.words.read()));
        }
    };
    view! {
        <input
            type="search"
            data-testid="search"
            aria-label=t(Key::Search)
            placeholder=t(Key::SearchPlaceholder)
            autocomplete="off"
            autocapitalize="off"
            spellcheck="false"
            prop:value=move || query.read().replace('\n', " ")
            on:input=move |event| search(event_target_value(&event))
            on:paste=move |event: ClipboardEvent| take_lines(&event, event.clipboard_data().and_then(|data| data.get_data("text").ok()))
            on:beforeinput=move |event: InputEvent| take_lines(&event, event.data())
            on:keydown=submit
        />
    }
}
