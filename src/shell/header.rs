use leptos::prelude::*;

use super::search::Search;
use super::settings::Settings;
use crate::browser::{address, elements};
use crate::components::buttons::{IconButton, aria};
use crate::components::copy::CopyButton;
use crate::context::{t, use_store};
use crate::locale::Key;
use crate::reactive::Shared;
use crate::state::choices::{Choice, View};
use crate::state::history::HistoryStep;
use crate::state::settings::Setting;

#[component]
pub fn Header(has_toolbar: Shared<bool>) -> impl IntoView {
    let store = use_store();
    let tabs = View::all()
        .into_iter()
        .filter(|view| view.tab() == *view && *view != View::Set);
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
            <HistoryButton step=HistoryStep::Undo class="reset quiet" label=Key::Undo />
            <HistoryButton step=HistoryStep::Redo class="reset redo quiet" label=Key::Redo />
            <Tab view=View::Set />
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
    let count = store.select(move |page| match view {
        View::Compare => page.lanes.picked().len(),
        View::Set => page.saved.motions(&page.saved.current()).len(),
        _ => 0,
    });
    let open = move |_| {
        store.edit(|page| {
            view.apply(page);
            page.saved.shows_guest &= view != View::Set;
        });
    };
    view! {
        <button
            type="button"
            class="quiet tab"
            class:my-set=view == View::Set
            aria-pressed=move || aria(is_current.get())
            on:click=open
        >
            <span>{t(view.title())}</span>
            {move || (count.get() > 0).then(|| view! { <i aria-hidden="true">{count.get()}</i> })}
        </button>
    }
}

/// With nothing to do it is only marked as disabled, so that it keeps the focus.
#[component]
fn HistoryButton(step: HistoryStep, class: &'static str, label: Key) -> impl IntoView {
    let store = use_store();
    view! { <IconButton class label attr:aria-disabled=move || aria(!store.can(step)) on:click=move |_| store.go(step) /> }
}
