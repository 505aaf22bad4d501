//! Buttons that act on a whole motion.

use kankyu::{Direction, Motion};
use leptos::prelude::*;

use super::buttons::{IconButton, aria};
use super::waiting::when_loaded;
use crate::context::{t, use_late, use_store};
use crate::locale::Key;
use crate::state::choices::View;
use crate::state::page::Page;

/// Puts a motion into Compare, or takes it out.
#[component]
pub fn CompareButton(class: &'static str, motion: Signal<Motion>) -> impl IntoView {
    let store = use_store();
    let is_raced =
        store.select(move |page| page.lanes.holding(&page.timed(motion.get())).is_some());
    let toggle = move |_| {
        store.try_edit(|page| page.lanes.toggle(page.timed(motion.get())));
    };
    view! { <IconButton class label=Key::AddToCompare attr:aria-pressed=move || aria(is_raced.get()) on:click=toggle /> }
}

/// The same for the chosen motion, with its name in view.
#[component]
pub fn CompareChosen() -> impl IntoView {
    let store = use_store();
    view! { <CompareButton class="plus quiet named" motion=Signal::derive(move || store.page().motion().clone()) /> }
}

/// In, Out and the rest, for a chosen curve that has them.
#[component]
pub fn Directions() -> impl IntoView {
    let store = use_store();
    let curve = store.select(|page| page.curve().clone());
    let button = move |direction: Direction| {
        view! {
            <button
                type="button"
                class="quiet"
                aria-pressed=move || aria(curve.read().direction() == Some(direction))
                disabled=move || curve.read().with_direction(direction).is_none()
                on:click=move |_| store.edit(|page| page.turn(direction))
            >
                {direction.title()}
            </button>
        }
    };
    view! {
        <div class="directions" hidden=move || curve.read().direction().is_none()>
            {Direction::ALL.into_iter().map(button).collect_view()}
        </div>
    }
}

/// Has Match look for the chosen motion.
#[component]
pub fn FindNearest() -> impl IntoView {
    let store = use_store();
    view! {
        <button type="button" class="link" on:click=move |_| store.edit(Page::find_nearest)>
            {t(Key::FindNearest)}
        </button>
    }
}

/// Opens Timeline with the chosen motion, or in Compare with its lanes.
#[component]
pub fn ToTimeline() -> impl IntoView {
    let (store, late) = (use_store(), use_late());
    let send = move |_| {
        let page = store.page();
        let motions = match page.browsing.view {
            View::Compare => Vec::from_iter(page.lanes.shown().iter().map(|it| it.motion.clone())),
            _ => vec![page.motion().clone()],
        };
        when_loaded(late, store, move |features| {
            store.try_edit(|page| (features.send_to_timeline)(page, &motions));
        });
    };
    view! { <IconButton class="plus quiet named" label=Key::AddToTimeline on:click=send /> }
}
