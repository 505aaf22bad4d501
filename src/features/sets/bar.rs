//! What concerns a whole set.

use kankyu::set::{MAX_ROWS, Set};
use leptos::prelude::*;

use super::file::download_backup;
use crate::browser::{keys, pointer};
use crate::components::field::Field;
use crate::components::files::OpenFile;
use crate::components::transport::PlayButton;
use crate::context::{say, t, use_store};
use crate::locale::{Key, Message};
use crate::reactive::derived;
use crate::state::saved_sets::Id;

/// Many servers, chat programs and mail readers cut or refuse a longer address.
const MAX_SHARED_LINK_BYTES: usize = 8000;

#[component]
pub fn SetBar() -> impl IntoView {
    let store = use_store();
    let saved = store.select(|page| page.saved.clone());
    let (sets, shown) = (
        derived(move || saved.read().sets()),
        derived(move || saved.read().shown()),
    );
    let rename =
        move |name: String| store.try_edit(|page| page.saved.rename_set(&shown.get(), name.trim()));
    let option = move |id: Id| {
        let (value, own) = (id.to_string(), id.clone());
        view! {
            <option value=value prop:selected=move || shown.get() == own>
                {say(move || saved.read().title(&id))}
            </option>
        }
    };
    let remove = move |click| {
        if !pointer::is_repeat(&click) {
            store.edit(|page| page.saved.remove_set(&shown.get()));
            store.tell(Key::SetRemoved);
        }
    };
    view! {
        <div class="toolbar set-bar">
            <Field
                class="set-name"
                label=t(Key::SetName)
                value=Signal::derive(move || saved.read().name(&shown.read()).into())
                on_commit=Callback::new(rename)
                attr:placeholder=say(move || saved.read().title(&shown.read()))
            />
            <select
                aria-label=t(Key::Sets)
                hidden=move || sets.read().len() == 1
                on:change=move |event| store.edit(|page| page.saved.show(&event_target_value(&event)))
                on:keydown=|event| keys::open_menu_instead(&event)
            >
                <For each=move || sets.get() key=Clone::clone children=option />
            </select>
            <button type="button" on:click=move |_| store.edit(|page| page.saved.add_set(Set::default()))>
                {t(Key::NewSet)}
            </button>
            <OpenFile title=Key::ImportSet />
            <button type="button" class="quiet" on:click=remove>
                {t(Key::RemoveSet)}
            </button>
            <PlayButton />
        </div>
    }
}

/// What stands between the user and keeping or sharing the set, each with its way out.
#[component]
pub fn Warnings() -> impl IntoView {
    let store = use_store();
    let is_guest = store.select(|page| page.saved.shows_guest);
    let is_full = store.select(|page| page.saved.motions(&page.saved.shown()).len() >= MAX_ROWS);
    let is_long = store.select(|page| page.link().print().len() > MAX_SHARED_LINK_BYTES);
    let warnings = derived(move || {
        let all: [(bool, Message); 3] = [
            (store.is_unsaved.get(), Key::SetNotSaved.into()),
            (is_full.get(), Key::SetIsFull.with("max", MAX_ROWS)),
            (is_long.get(), Key::LinkTooLong.into()),
        ];
        Vec::from_iter(
            all.into_iter()
                .filter_map(|(holds, warning)| holds.then_some(warning)),
        )
    });
    view! {
        <div class="warning" hidden=move || !is_guest.get()>
            <p>{t(Key::GuestSet)}</p>
            <button type="button" class="primary" on:click=move |_| store.edit(|page| page.saved.adopt_guest())>
                {t(Key::SaveAsNewSet)}
            </button>
        </div>
        <div class="warning" hidden=move || warnings.read().is_empty()>
            <p>{say(move || Message::Sentences(warnings.get()))}</p>
            <button type="button" on:click=move |_| download_backup(store)>
                {t(Key::DownloadSet)}
            </button>
        </div>
    }
}

/// Offers the backup, unless the browser has promised to keep the set.
#[component]
pub fn BackupNote() -> impl IntoView {
    let store = use_store();
    let is_stored = store.select(|page| {
        !page.saved.shows_guest && !page.saved.motions(&page.saved.shown()).is_empty()
    });
    view! {
        <p class="hint backup" hidden=move || !is_stored.get() || store.is_persistent.get() || store.is_unsaved.get()>
            {t(Key::StorageMayBeCleared)}
            " "
            <button type="button" class="link" on:click=move |_| download_backup(store)>
                {t(Key::DownloadBackup)}
            </button>
        </p>
    }
}
