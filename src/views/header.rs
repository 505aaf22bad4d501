use leptos::ev::{Event, KeyboardEvent};
use leptos::prelude::*;

use super::settings::Settings;
use crate::browser::{address, elements, keys};
use crate::components::buttons::{IconButton, aria};
use crate::components::copy::CopyButton;
use crate::context::{t, use_store};
use crate::locale::Key;
use crate::reactive::Shared;
use crate::state::choices::{Choice, View};
use crate::state::history::Travel;
use crate::state::settings::Setting;

#[component]
pub fn Header(has_toolbar: Shared<bool>) -> impl IntoView {
    let store = use_store();
    let tabs = View::all().into_iter().filter(|view| view.tab() == *view);
    let unfold = move |_| {
        has_toolbar.set(!has_toolbar.get());
        elements::reveal(".toolbar");
    };
    view! {
        <header>
            <h1>"Kankyu " <span lang="ja">"緩急"</span></h1>
            <nav>{tabs.map(|view| view! { <Tab view /> }).collect_view()}</nav>
            <Search />
            <IconButton
                class="sliders quiet"
                label=Key::PlaybackAndFilters
                attr:hidden=move || View::of(&store.page()) != View::Curves
                attr:aria-expanded=move || aria(has_toolbar.get())
                on:click=unfold
            />
            <HistoryButton travel=Travel::Undo class="reset quiet" label=Key::Undo />
            <HistoryButton travel=Travel::Redo class="reset redo quiet" label=Key::Redo />
            <CopyButton
                class="share"
                title=Key::CopyLink
                text=Signal::derive(move || address::with(&store.page().link().print()))
                on_refusal=Callback::new(move |()| store.tell(Key::LinkNotCopied))
                attr:data-testid="copy-link"
            />
            <Settings />
        </header>
    }
}

#[component]
fn Tab(view: View) -> impl IntoView {
    let store = use_store();
    let is_current = store.select(move |page| View::of(page).tab() == view);
    let count = (view == View::Compare).then(|| {
        let count = store.select(|page| page.lanes.picked().len());
        view! { <i aria-hidden="true" hidden=move || count.get() == 0>{move || count.get()}</i> }
    });
    view! {
        <button type="button" class="quiet" aria-pressed=move || aria(is_current.get()) on:click=move |_| store.edit(|page| view.apply(page))>
            {t(view.title())}
            {count}
        </button>
    }
}

/// With nothing to do it is only marked as disabled, so that it keeps the focus.
#[component]
fn HistoryButton(travel: Travel, class: &'static str, label: Key) -> impl IntoView {
    let store = use_store();
    view! { <IconButton class label attr:aria-disabled=move || aria(!store.can(travel)) on:click=move |_| store.go(travel) /> }
}

#[component]
fn Search() -> impl IntoView {
    let store = use_store();
    let query = store.select(|page| page.browsing.query.clone());
    let search = move |event: Event| {
        store.edit(|page| {
            // This also closes the sheet, which would cover the results.
            View::Curves.apply(page);
            page.browsing.query = event_target_value(&event);
        });
        elements::reveal(".grid section");
    };
    let submit = move |event: KeyboardEvent| {
        if keys::name(&event) == "Enter" && !query.read().trim().is_empty() {
            let mut notice = None;
            if store.try_edit(|page| page.submit_query().map(|said| notice = said)) {
                store.notice.set(notice);
            }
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
            prop:value=move || query.get()
            on:input=search
            on:keydown=submit
        />
    }
}
