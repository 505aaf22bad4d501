//! The controls that tie a view to the user's set.

use leptos::prelude::*;

use super::buttons::{IconButton, aria};
use crate::context::{say, t, use_store};
use crate::locale::Key;
use crate::state::choices::View;
use crate::state::page::Page;
use crate::state::settings::Setting;

/// Adds what the view shows to the current set, or takes it out.
#[component]
pub fn Star() -> impl IntoView {
    let store = use_store();
    let is_kept = store.select(|page| page.kept_as().is_some());
    let toggle = move |_| {
        store.try_edit(Page::toggle_kept);
    };
    view! { <IconButton class="star quiet" label=Key::KeepInSet attr:aria-pressed=move || aria(is_kept.get()) on:click=toggle /> }
}

/// Says which motion of a set takes the changes that are made here.
#[component]
pub fn RetuningBar() -> impl IntoView {
    let store = use_store();
    let name = store.select(|page| Some(page.shelf.row(page.retuning.as_ref()?)?.name.clone()));
    view! {
        <aside class="retuning" aria-label=t(Key::ViewSet) hidden=move || name.read().is_none()>
            <p>{say(move || Key::Retuning.with("name", name.get().unwrap_or_default()))}</p>
            <button type="button" class="primary" on:click=move |_| store.edit(|page| View::Set.apply(page))>{t(Key::Done)}</button>
        </aside>
    }
}
