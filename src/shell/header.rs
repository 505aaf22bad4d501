use leptos::prelude::*;

use super::search::Search;
use super::settings::Settings;
use crate::browser::address;
use crate::components::buttons::{IconButton, aria};
use crate::components::copy::CopyButton;
use crate::components::files::OpenFile;
use crate::context::{t, use_store};
use crate::locale::Key;
use crate::state::choices::{Choice, View};
use crate::state::history::HistoryStep;
use crate::state::settings::Setting;

#[component]
pub fn Header() -> impl IntoView {
    let store = use_store();
    let tabs = View::all()
        .into_iter()
        .filter(|view| view.tab() == *view && *view != View::Set);
    view! {
        <header>
            <h1>"Kankyu " <span lang="ja">"緩急"</span></h1>
            <nav>{tabs.map(|view| view! { <Tab view /> }).collect_view()}</nav>
            <div class="finder">
                <Search />
                <OpenFile title=Key::OpenFile attr:title=t(Key::OpenFileHelp) />
            </div>
            <HistoryButton step=HistoryStep::Undo class="reset quiet" label=Key::Undo />
            <HistoryButton step=HistoryStep::Redo class="reset redo quiet" label=Key::Redo />
            <Tab view=View::Set />
            <CopyButton
                class="share"
                title=Key::CopyLink
                text=Signal::derive(move || address::with(&store.page().link().print()))
                on_refusal=Callback::new(move |()| store.tell(Key::LinkNotCopied))
                attr:data-testid="copy-link"
                attr:data-label=t(Key::Link)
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

/// It appears with the first edit. From then on it is at most marked as disabled, so that it keeps the focus.
#[component]
fn HistoryButton(step: HistoryStep, class: &'static str, label: Key) -> impl IntoView {
    let store = use_store();
    view! {
        <IconButton
            class
            label
            class:absent=move || !store.can(HistoryStep::Undo) && !store.can(HistoryStep::Redo)
            attr:data-label=t(label)
            attr:aria-disabled=move || aria(!store.can(step))
            on:click=move |_| store.go(step)
        />
    }
}
