//! The controls that tie a view to the user's set.

use leptos::prelude::*;

use super::buttons::{IconButton, aria};
use crate::context::{say, t, use_store};
use crate::locale::Key;
use crate::state::page::Page;
use crate::state::settings::Setting;

/// Adds what the view shows to the current set, or takes it out.
#[component]
pub fn Star() -> impl IntoView {
    let store = use_store();
    let is_kept = store.select(|page| page.starred_row().is_some());
    let toggle = move |_| {
        store.try_telling(Page::toggle_star);
    };
    view! {
        <IconButton
            class="star quiet"
            label=Key::KeepInSet
            attr:data-testid="star"
            attr:data-label=t(Key::Keep)
            attr:aria-pressed=move || aria(is_kept.get())
            on:click=toggle
        />
    }
}

/// Says what takes the changes that are made here.
#[component]
pub fn EditingBar() -> impl IntoView {
    let store = use_store();
    let note = store.select(Page::editing_note);
    let finish = move |_| {
        store.edit(|page| {
            page.editing
                .clone()
                .iter()
                .for_each(|it| it.home().apply(page))
        })
    };
    view! {
        <aside class="retuning" aria-label=t(Key::Tune) hidden=move || note.read().is_none()>
            <p>{say(move || note.get().unwrap_or("".into()))}</p>
            <button type="button" class="primary" on:click=finish>
                {t(Key::Done)}
            </button>
        </aside>
    }
}
