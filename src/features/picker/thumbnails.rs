//! A picker's curves, moving. Pointing at one plays it in the scene.

use kankyu::{Motion, Property, Timing};
use leptos::ev::KeyboardEvent;
use leptos::prelude::*;

use crate::browser::{elements, keys};
use crate::components::buttons::aria;
use crate::components::card::{CardName, CardPicture};
use crate::components::previews::Previews;
use crate::context::{use_clock, use_store};
use crate::draw::ink::Ink;
use crate::reactive::{Derived, Removable, derived};
use crate::state::cards::Card;
use crate::state::place::Place;

#[component]
pub fn Thumbnails(place: Place, cards: Derived<Vec<Card>>) -> impl IntoView {
    let (store, clock, rearranged) = (use_store(), use_clock(), Trigger::new());
    Effect::new(move || {
        cards.track();
        rearranged.notify();
    });
    on_cleanup(move || store.end_preview());
    // A tuned curve is still the one that its thumbnail shows.
    let chosen = store.select(move |page| {
        let cards = cards.read();
        let find = |curve| cards.iter().find(|card| card.motion.curve == curve);
        let card = find(place.motion(page).curve).or_else(|| find(place.origin(page)));
        card.map(Card::key)
    });
    let tab_stop = derived(move || chosen.get().or_else(|| cards.read().first().map(Card::key)));
    let step = |event: KeyboardEvent| {
        let cards = ".thumbnails:focus-within .card";
        if let Some(card) = elements::neighbour(cards, &keys::name(&event)) {
            event.prevent_default();
            let _ = card.focus();
        }
    };
    let phase = Signal::derive(move || clock.own_phase(Motion::USUAL_SECONDS, Timing::default()));
    view! {
        <div class="thumbnails" on:keydown=step>
            <div>
                <Previews rearranged phase property=Signal::stored(Property::Move)>
                    <For each=move || cards.get() key=Card::key let(card)>
                        <Removable>
                            <Thumbnail place card chosen tab_stop />
                        </Removable>
                    </For>
                </Previews>
            </div>
        </div>
    }
}

#[component]
fn Thumbnail(
    place: Place,
    card: Card,
    chosen: Derived<Option<String>>,
    /// The key of the one at which Tab stops. Arrow keys reach the others.
    tab_stop: Derived<Option<String>>,
) -> impl IntoView {
    let (store, curve) = (use_store(), card.motion.curve.clone());
    let (ink, text, key) = (
        Ink::of(&curve),
        curve.to_string(),
        StoredValue::new(Some(card.key())),
    );
    let name = view! { <CardName card=card.clone() /> };
    let card = StoredValue::new(card);
    let is_chosen = move || *chosen.read() == *key.read_value();
    let preview = move || {
        if !is_chosen() {
            store.preview(&|page| page.put_card(place, &card.read_value()));
        }
    };
    let pick = move |_| {
        if !is_chosen() {
            store.try_edit(|page| page.put_card(place, &card.read_value()));
        }
    };
    view! {
        <button
            type="button"
            class=format!("card {}", ink.name())
            data-testid="thumbnail"
            data-curve=text
            aria-pressed=move || aria(is_chosen())
            tabindex=move || if *tab_stop.read() == *key.read_value() { "0" } else { "-1" }
            on:pointerenter=move |_| preview()
            on:focus=move |_| preview()
            on:pointerleave=move |_| store.end_preview()
            on:blur=move |_| store.end_preview()
            on:click=pick
        >
            {name}
            <CardPicture curve=derived(move || curve.clone()) ink />
        </button>
    }
}
