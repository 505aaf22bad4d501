//! Keeps the place of each part that has a `data-scroll` name, across views and reloads, and
//! brings the chosen card into view.

use std::collections::BTreeMap;

use leptos::ev;
use leptos::prelude::*;
use wasm_bindgen::JsCast;

use crate::browser::elements;
use crate::browser::events::listen;
use crate::browser::storage::{KeyValues, MAIN_ITEM, Storage};
use crate::context::{use_late, use_store};
use crate::state::choices::View;
use crate::state::page::Page;
use crate::state::pairs::Pairs;

/// `is_return` says that the user has been at this history entry before.
pub fn connect(is_return: bool) {
    let store = use_store();
    // Without session storage, the places last until the page is left.
    let kept = Storage::Session
        .read(MAIN_ITEM)
        .ok()
        .filter(|_| is_return)
        .unwrap_or_default();
    let places = StoredValue::new(BTreeMap::from_iter(Pairs::parse(&kept).0));
    let note = move |event: ev::Event| {
        if let Some(part) = event
            .target()
            .and_then(|target| target.dyn_into::<web_sys::Element>().ok())
            && let Some(name) = part.get_attribute("data-scroll")
        {
            places
                .write_value()
                .insert(name, part.scroll_top().to_string());
        }
    };
    listen(ev::scroll, note);
    listen(ev::pagehide, move |_| {
        let _ = Storage::Session.write(
            MAIN_ITEM,
            &Pairs(places.get_value().into_iter().collect()).print(),
        );
    });

    let view = store.select(|page| page.browsing.view);
    let late = use_late();
    Effect::new(move || {
        if view.get() != View::Curves {
            late.features.track();
        }
        let places = places.get_value();
        request_animation_frame(move || restore(&places));
    });

    // A choice is shown once. The sheet, which covers cards, counts as part of it.
    let choice = store.select(|page| (page.chosen.origin.clone(), page.browsing.sheet_open));
    let has_scrolled = elements::first(".pane").is_some_and(|pane| pane.scroll_top() > 0);
    // The first screen stays where it is for a newcomer, too.
    let is_default = choice.get_untracked().0 == Page::default().chosen.origin;
    let shown =
        StoredValue::new((is_return || has_scrolled || is_default).then(|| choice.get_untracked()));
    Effect::new(move || {
        let (origin, sheet_open) = choice.get();
        let is_new = shown
            .read_value()
            .as_ref()
            .is_none_or(|shown| shown.0 != origin || (sheet_open && !shown.1));
        if view.get() == View::Curves {
            shown.set_value(Some((origin, sheet_open)));
            if is_new {
                elements::reveal(".card[aria-pressed=true]");
            }
        }
    });
}

fn restore(places: &BTreeMap<String, String>) {
    for part in elements::all("[data-scroll]") {
        let place = part
            .get_attribute("data-scroll")
            .and_then(|name| places.get(&name)?.parse().ok());
        place.inspect(|top| part.set_scroll_top(*top));
    }
}
