//! Files that the user opens or drops. None of them leaves the browser.

use kankyu::input::{MAX_FILE_BYTES, MAX_SET_FILE_BYTES, quoted};
use leptos::ev;
use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::File;

use super::own_sprite;
use super::waiting::loaded;
use crate::browser::events::listen;
use crate::browser::file;
use crate::context::{Features, Late, Store, t, use_display, use_late, use_store};
use crate::locale::Key;

/// A set's own file says so within this many bytes of its start or its end.
const MARK_BYTES: f64 = 2e6;

/// A set's own file may be larger than any other.
async fn limit(file: &File, features: &Features) -> usize {
    let is_set = file.size() > MAX_FILE_BYTES as f64
        && (file::ends(file, MARK_BYTES).await)
            .is_some_and(|ends| ends.iter().any(|end| (features.is_set_file)(end)));
    if is_set {
        MAX_SET_FILE_BYTES
    } else {
        MAX_FILE_BYTES
    }
}

/// Says whether the file had something to open.
async fn open(file: &File, store: Store, late: Late) -> bool {
    let Some(features) = loaded(late, store).await else {
        return false;
    };
    let (name, limit) = (file.name(), limit(file, features).await);
    let text = if file.size() > limit as f64 {
        Err(Key::FileTooLarge
            .with("name", quoted(&name))
            .with("max", limit / 1_000_000))
    } else {
        file::text(file)
            .await
            .ok_or(Key::FileUnreadable.with("name", quoted(&name)))
    };
    store
        .try_telling(|page| (features.open_file)(page, &name, text.as_ref().map_err(Clone::clone)?))
}

/// Takes a file that is dropped anywhere on the page, where a near miss would otherwise leave it.
/// A picture becomes the sprite. An SVG may be either: it is the sprite if it is dropped on the
/// stage, or has no curves.
pub fn accept_drops() {
    let (store, display, late) = (use_store(), use_display(), use_late());
    listen(ev::dragover, |event| event.prevent_default());
    listen(ev::drop, move |event| {
        let Some(file) = file::of(&event) else { return };
        event.prevent_default();
        let is_on_stage = matches!(
            event_target::<web_sys::Element>(&event).closest(".staged"),
            Ok(Some(_))
        );
        spawn_local(async move {
            let kind = file.type_();
            let is_picture = kind.starts_with("image/");
            let may_have_curves = !is_picture || (kind.contains("svg") && !is_on_stage);
            if !(may_have_curves && open(&file, store, late).await) && is_picture {
                own_sprite::take(&file, store, display).await;
            }
        });
    });
}

#[component]
pub fn OpenFile(title: Key) -> impl IntoView {
    let (store, late) = (use_store(), use_late());
    let pick = move |event: ev::Event| {
        if let Some(file) = file::of(&event) {
            spawn_local(async move {
                open(&file, store, late).await;
            });
        }
    };
    view! { <label class="file-picker">{t(title)} <input type="file" on:change=pick /></label> }
}
