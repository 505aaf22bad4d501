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
use crate::state::search::TextFile;

/// A set's own file says so within this many bytes of its start or its end.
const MARK_BYTES: f64 = 2e6;
const MAX_FILES: usize = 20;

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

async fn read(file: &File, features: &Features) -> TextFile {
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
    TextFile { name, text }
}

/// Says whether any of the files had something to open.
async fn open(files: &[File], store: Store, late: Late) -> bool {
    if files.len() > MAX_FILES {
        store
            .alert
            .set(Some(Key::TooManyFiles.with("max", MAX_FILES)));
        return false;
    }
    let Some(features) = loaded(late, store).await else {
        return false;
    };
    let mut texts = Vec::new();
    for file in files {
        texts.push(read(file, features).await);
    }
    store.try_telling(|page| (features.open_files)(page, &texts))
}

/// Takes the files that are dropped anywhere on the page, where a near miss would otherwise leave it.
/// A picture becomes the sprite. An SVG may be either: it is the sprite if it is dropped on the
/// stage, or has no curves.
pub fn accept_drops() {
    let (store, display, late) = (use_store(), use_display(), use_late());
    listen(ev::dragover, |event| event.prevent_default());
    listen(ev::drop, move |event| {
        let files = file::all(&event);
        if files.is_empty() {
            return;
        }
        event.prevent_default();
        let is_on_stage = matches!(
            event_target::<web_sys::Element>(&event).closest(".staged"),
            Ok(Some(_))
        );
        spawn_local(async move {
            let is_picture = |file: &File| file.type_().starts_with("image/");
            let (texts, pictures): (Vec<File>, Vec<File>) = (files.into_iter()).partition(|file| {
                !is_picture(file) || file.type_().contains("svg") && !is_on_stage
            });
            let is_opened = !texts.is_empty() && open(&texts, store, late).await;
            let unread = texts.iter().find(|file| !is_opened && is_picture(file));
            if let Some(picture) = pictures.first().or(unread) {
                own_sprite::take(picture, store, display).await;
            }
        });
    });
}

#[component]
pub fn OpenFile(title: Key) -> impl IntoView {
    let (store, late) = (use_store(), use_late());
    let pick = move |event: ev::Event| {
        let files = file::all(&event);
        if !files.is_empty() {
            spawn_local(async move {
                open(&files, store, late).await;
            });
        }
    };
    view! {
        <label class="file-picker open-file">
            <span>{t(title)}</span>
            <input type="file" multiple on:change=pick />
        </label>
    }
}
