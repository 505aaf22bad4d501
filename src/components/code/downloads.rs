//! Saving code as a file.

use kankyu::Curve;
use leptos::prelude::*;

use crate::browser::download;
use crate::components::waiting::when_loaded;
use crate::context::{Store, t, use_late, use_store};
use crate::locale::Key;
use crate::state::cards;

pub fn save(store: Store, file: &str, text: &str) {
    if download::save(file, text).is_err() {
        store.tell(Key::NotSaved);
    }
}

/// Many curves in one file, with an `Ease` enum.
#[component]
pub fn Downloads() -> impl IntoView {
    let (store, late) = (use_store(), use_late());
    let button = move |title: Key, curves: fn(Store) -> Vec<Curve>| {
        let download = move |_| match (curves(store), store.page().options()) {
            (curves, _) if curves.is_empty() => store.tell(Key::NothingToDownload),
            (curves, options) => when_loaded(late, store, move |features| {
                let file = format!("easing.{}", options.language.extension());
                save(store, &file, &(features.ease_library)(&curves, &options));
            }),
        };
        view! {
            <button type="button" class="link" on:click=download>
                {t(title)}
            </button>
        }
    };
    view! {
        <div class="downloads">
            {button(Key::DownloadAll, |_| cards::catalogue().iter().map(|entry| entry.curve.clone()).collect())}
            {button(
                Key::DownloadCompared,
                |store| store.page().lanes.picked().iter().map(|lane| lane.motion.curve.clone()).collect(),
            )}
        </div>
    }
}
