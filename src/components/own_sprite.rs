//! The user's own picture in place of the bird.

use kankyu::input::quoted;
use leptos::ev;
use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::browser::events::listen;
use crate::browser::picture;
use crate::context::{Display, Store, t, use_display, use_store};
use crate::locale::Key;

const MAX_MEGABYTES: f64 = 5.0;

/// The longer side that a picture is kept at, in pixels.
const SIDE: f64 = 128.0;

fn take(event: &ev::Event, store: Store, display: Display) {
    let Some(file) = picture::file(event) else {
        return;
    };
    event.prevent_default();
    let name = quoted(&file.name());
    if file.size() > MAX_MEGABYTES * 1e6 {
        return store.alert.set(Some(
            Key::SpriteTooLarge
                .with("name", name)
                .with("max", MAX_MEGABYTES),
        ));
    }
    spawn_local(async move {
        match picture::decode(&file, SIDE).await {
            Some(picture) => {
                display.sprite.set(Some(picture));
                store.alert.set(None);
            }
            None => store
                .alert
                .set(Some(Key::SpriteUnreadable.with("name", name))),
        }
    });
}

/// Takes a file that is dropped anywhere on the page, where a near miss would otherwise leave it.
pub fn accept_drops() {
    let (store, display) = (use_store(), use_display());
    listen(ev::dragover, |event| event.prevent_default());
    listen(ev::drop, move |event| take(&event, store, display));
}

#[component]
pub fn SpritePicker() -> impl IntoView {
    let (store, display) = (use_store(), use_display());
    view! {
        <button type="button" class="link" hidden=move || display.sprite.read().is_none() on:click=move |_| display.sprite.set(None)>
            {t(Key::SpriteBird)}
        </button>
        <label class="own-sprite" title=t(Key::SpriteHelp)>
            {t(Key::SpriteOwn)}
            <input type="file" accept="image/*" on:change=move |event| take(&event, store, display) />
        </label>
    }
}
