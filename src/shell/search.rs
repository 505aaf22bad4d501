use leptos::prelude::*;

use crate::browser::elements;
use crate::components::code_field::CodeField;
use crate::components::waiting::when_loaded;
use crate::context::{t, use_late, use_locale, use_store};
use crate::locale::Key;
use crate::state::search::{Entered, Found, by_name};

#[component]
pub fn Search() -> impl IntoView {
    let (store, locale, late) = (use_store(), use_locale(), use_late());
    let submit = move |text: String| {
        let hints = store.page().hints();
        let open = move |found: Found| {
            store.try_edit(|page| page.submit_query(&found));
        };
        let named = (late.features.get().is_none()).then(|| by_name(&text, hints.engine));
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
    let on_text = Callback::new(move |(text, entered): (String, Entered)| {
        // What is shown as the user types is one step of the history.
        if entered != Entered::Typed {
            store.end_drag();
        }
        if entered != Entered::Submitted {
            store.edit(|page| {
                page.search(text.clone());
                page.browsing.entered = Some(entered);
            });
            elements::reveal(".grid section");
        } else if !text.trim().is_empty() {
            submit(text);
        }
    });
    view! {
        <CodeField
            label=t(Key::Search)
            value=Signal::derive(move || store.page().browsing.query.clone())
            on_text
            attr:data-testid="search"
            attr:placeholder=t(Key::SearchPlaceholder)
            on:focus=move |_| store.end_drag()
            on:blur=move |_| store.end_drag()
        />
    }
}
