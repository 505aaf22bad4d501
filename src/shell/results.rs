//! What a search or a file finds beside curves, and what to do when it finds nothing.

use kankyu::input::quoted;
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
    let followers = derived(move || found.read().followers.clone());
    // If nothing at all is found, the grid says so.
    let unmatched = derived(move || {
        let found = found.read();
        let words = found.unmatched.iter().filter(|_| !found.is_empty());
        Vec::from_iter(words.map(|word| quoted(word))).join(" ")
    });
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
        <p class="hint" data-testid="unmatched" hidden=move || unmatched.read().is_empty()>
            {say(move || Key::UnmatchedWords.with("words", unmatched.get()))}
        </p>
        <FoundGallery found is_above=true />
        <div class="suggestions">
            {move || followers.get().into_iter().map(follower).collect_view()}
            <Show when=move || found.read().suggests_timeline>
                <Suggestion view=View::Timeline />
            </Show>
        </div>
    }
}

/// The gallery's cards stand above the curves if they answer better, and otherwise below.
#[component]
pub fn FoundGallery(found: Derived<Found>, is_above: bool) -> impl IntoView {
    let cards = derived(move || {
        let found = found.read();
        let is_here = found.prefers_gallery == is_above;
        Vec::from_iter(found.gallery.iter().copied().filter(|_| is_here))
    });
    view! {
        <div class="gallery" hidden=move || cards.read().is_empty()>
            <For each=move || cards.get() key=|card| *card let(card)>
                <Removable>{late_view(move |features| (features.gallery_card)(card))}</Removable>
            </For>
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
