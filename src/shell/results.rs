//! What a search or a file finds beside curves, and what to do when it finds nothing.

use leptos::prelude::*;

use crate::components::buttons::IconButton;
use crate::components::suggestion::Suggestion;
use crate::components::waiting::late_view;
use crate::context::{say, t, use_store};
use crate::locale::{Key, Message};
use crate::reactive::{Derived, Removable, derived};
use crate::state::choices::View;
use crate::state::search::{Found, FoundFollower};

#[component]
pub fn Results(found: Derived<Found>) -> impl IntoView {
    let store = use_store();
    let file = store.select(|page| page.browsing.file.clone());
    let follower = move |found: FoundFollower| {
        let (text, label) = (found.follower.to_string(), t(found.explanation.clone()));
        let open = move |_| store.edit(|page| page.open_follower(&found));
        view! {
            <button type="button" class="follower" on:click=open>
                <code>{text}</code>
                <small>{label}</small>
            </button>
        }
    };
    let others = derived(move || (found.read().followers.clone(), found.read().views.clone()));
    view! {
        <div class="title" hidden=move || file.read().is_none()>
            <h2>{move || file.get().map(|file| file.name.clone())}</h2>
            <IconButton
                class="close quiet"
                label=Key::CloseFile
                on:click=move |_| store.edit(|page| page.browsing.file = None)
            />
        </div>
        {move || {
            file.get()
                .map(|file| {
                    file.remarks.iter().map(|remark| view! { <p class="hint">{t(remark.clone())}</p> }).collect_view()
                })
        }}
        <For each=move || 0..found.read().tables.len() key=|index| *index let(index)>
            <Removable>{late_view(move |features| (features.table_chooser)(found, index))}</Removable>
        </For>
        <div class="gallery" hidden=move || found.read().recipes.is_empty()>
            <For each=move || found.read().recipes.clone() key=|key| *key let(key)>
                <Removable>{late_view(move |features| (features.recipe_card)(key))}</Removable>
            </For>
        </div>
        <div class="suggestions">
            {move || others.get().0.into_iter().map(follower).collect_view()}
            {move || others.get().1.into_iter().map(|view| view! { <Suggestion view /> }).collect_view()}
        </div>
    }
}

#[component]
pub fn Nothing(cause: Derived<Message>) -> impl IntoView {
    view! {
        <div class="nothing">
            <p>{say(move || cause.get())}</p>
            <div class="suggestions">
                <Suggestion view=View::Recipes />
                <Suggestion view=View::Match />
            </div>
        </div>
    }
}
