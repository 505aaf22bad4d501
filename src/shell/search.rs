use leptos::ev::{ClipboardEvent, Event, InputEvent, KeyboardEvent};
use leptos::prelude::*;

use crate::browser::{elements, keys};
use crate::components::waiting::when_loaded;
use crate::context::{t, use_late, use_locale, use_store};
use crate::locale::Key;
use crate::state::search::{Found, by_name};

#[component]
pub fn Search() -> impl IntoView {
    let (store, locale, late) = (use_store(), use_locale(), use_late());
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
        let (text, hints) = (query.get(), store.page().hints());
        if keys::name(&event) != "Enter" || text.trim().is_empty() {
            return;
        }
        let open = move |found: Found| {
            store.try_telling(|page| page.submit_query(&found));
        };
        let named = (late.features.get().is_none())
            .then(|| by_name(&text, hints.engine, &locale.words.read()));
        match named.filter(|found| !found.is_empty()) {
            Some(found) => open(found),
            None => when_loaded(late, store, move |features| {
                // The user may have typed on meanwhile.
                if store.page().browsing.query == text {
                    open((features.find)(&text, &hints, &locale.words.read()));
                }
            }),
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
            on:paste=move |event: ClipboardEvent| take_lines(
                &event,
                event.clipboard_data().and_then(|data| data.get_data("text").ok()),
            )
            on:beforeinput=move |event: InputEvent| take_lines(&event, event.data())
            on:keydown=submit
        />
    }
}
