use leptos::prelude::*;

use crate::browser::pointer;
use crate::context::{t, use_store};
use crate::locale::{Key, Message};
use crate::state::saved_sets::Id;

/// The sets that were removed, each of which can be brought back.
#[component]
pub fn RemovedSets() -> impl IntoView {
    let store = use_store();
    let sets = store.select(|page| {
        let described = |id: Id| {
            let name: Message = match page.saved.name(&id) {
                "" => Key::UnnamedSet.into(),
                name => name.into(),
            };
            let title = Key::RemovedSet
                .with("name", name)
                .with("count", page.saved.motions(&id).len());
            (id, title)
        };
        Vec::from_iter(page.saved.removed_sets().into_iter().map(described))
    });
    let row = move |(id, title): (Id, Message)| {
        let id = StoredValue::new(id);
        let bring_back = move |click| {
            if !pointer::is_repeat(&click) {
                store.edit(|page| page.saved.bring_back(&id.get_value()));
                store.notice.set(None);
            }
        };
        let delete = move |click| {
            if !pointer::is_repeat(&click) {
                store.edit(|page| page.saved.delete_set(&id.get_value()));
            }
        };
        view! {
            <li class="hint">
                {t(title)} <button type="button" class="link" on:click=bring_back>
                    {t(Key::BringBack)}
                </button> <button type="button" class="link" on:click=delete>
                    {t(Key::DeleteForGood)}
                </button>
            </li>
        }
    };
    view! {
        <ul class="removed-sets" hidden=move || sets.read().is_empty()>
            <For each=move || sets.get() key=Clone::clone children=row />
        </ul>
    }
}
