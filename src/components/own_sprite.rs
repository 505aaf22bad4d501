//! The user's own picture in place of the bird.

use kankyu::input::quoted;
use leptos::ev;
use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::File;

use crate::browser::{file, picture};
use crate::context::{Display, Store, t, use_display, use_store};
use crate::locale::Key;

const MAX_MEGABYTES: f64 = 5.0;

/// The longer side that a picture is kept at, in pixels.
const SIDE: f64 = 128.0;

pub async fn take(file: &File, store: Store, display: Display) {
    let name = quoted(&file.name());
    let refusal = if file.size() > MAX_MEGABYTES * 1e6 {
        Some(
            Key::SpriteTooLarge
                .with("name", name)
                .with("max", MAX_MEGABYTES),
        )
    } else if let Some(picture) = picture::decode(file, SIDE).await {
        display.sprite.set(Some(picture));
        None
    } else {
        Some(Key::SpriteUnreadable.with("name", name))
    };
    store.alert.set(refusal);
}

#[component]
pub fn SpritePicker() -> impl IntoView {
    let (store, display) = (use_store(), use_display());
    let pick = move |event: ev::Event| {
        if let Some(file) = file::all(&event).pop() {
            spawn_local(async move { take(&file, store, display).await });
        }
    };
    view! {
        <button
            type="button"
            class="link"
            hidden=move || display.sprite.read().is_none()
            on:click=move |_| display.sprite.set(None)
        >
            {t(Key::SpriteBird)}
        </button>
        <label class="file-picker" title=t(Key::SpriteHelp)>
            {t(Key::SpriteOwn)}
            <input type="file" accept="image/*" on:change=pick />
        </label>
    }
}
