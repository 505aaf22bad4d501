use leptos::ev::KeyboardEvent;
use leptos::prelude::*;

use crate::browser::{elements, keys};
use crate::components::card::CurveCard;
use crate::components::previews::Previews;
use crate::context::{say, t, use_store};
use crate::locale::Key;
use crate::reactive::{Derived, Removable, derived};
use crate::state::cards::{self, Card, Section};
use crate::state::chase;
use crate::state::choices::{Filter, View};
use crate::state::settings::Setting;

/// How many favourites are shown at first, and added by each press of Show more.
const FAVOURITES_AT_A_TIME: usize = 120;

#[component]
pub fn Grid() -> impl IntoView {
    let store = use_store();
    let wanted = store.select(|page| {
        (
            page.browsing.query.clone(),
            page.browsing.filter,
            page.engine,
        )
    });
    let limit = RwSignal::new(FAVOURITES_AT_A_TIME);
    let sections = derived(move || {
        let (query, filter, engine) = wanted.get();
        cards::sections(cards::shown(&query, filter, engine, &|| {
            store.stored.read().favourites(limit.get())
        }))
    });
    let rearranged = Trigger::new();
    Effect::new(move || {
        sections.track();
        rearranged.notify();
    });
    let tab_stop = store.select(move |page| {
        let sections = sections.read();
        let cards = || sections.iter().flat_map(|section| &section.cards);
        cards()
            .find(|card| page.is_selected(card))
            .or(cards().next())
            .map(Card::key)
            .unwrap_or_default()
    });
    let step = |event: KeyboardEvent| {
        if let Some(card) = elements::neighbour(".card", &keys::name(&event)) {
            event.prevent_default();
            let _ = card.focus();
        }
    };
    let shows_favourites =
        move || wanted.read().0.trim().is_empty() && wanted.read().1 == Filter::Favourites;
    let has_more =
        move || shows_favourites() && store.stored.read().favourite_count() > limit.get();
    view! {
        <div class="grid" tabindex="-1" on:keydown=step>
            <button type="button" class="more" hidden=move || !chase::is_sought_by(&wanted.read().0) on:click=move |_| store.edit(|page| View::Follow.apply(page))>
                {t(Key::SuggestFollow)}
            </button>
            <Previews rearranged>
                <For each=move || sections.get() key=|section| section.key.clone() let(section)>
                    <Removable>
                        <CardSection section sections tab_stop />
                    </Removable>
                </For>
            </Previews>
            <p class="nothing" hidden=move || !sections.read().is_empty() || chase::is_sought_by(&wanted.read().0)>
                {say(move || if shows_favourites() { Key::NoFavourites } else { Key::NoCurveMatches }.into())}
            </p>
            <button type="button" class="more" hidden=move || !has_more() on:click=move |_| *limit.write() += FAVOURITES_AT_A_TIME>
                {t(Key::ShowMore)}
            </button>
        </div>
    }
}

#[component]
fn CardSection(
    section: Section,
    sections: Derived<Vec<Section>>,
    tab_stop: Derived<String>,
) -> impl IntoView {
    let (title, key) = (section.key.0.clone(), section.key);
    let cards = derived(move || {
        sections
            .read()
            .iter()
            .find(|section| section.key == key)
            .map(|section| section.cards.clone())
            .unwrap_or_default()
    });
    view! {
        <section class:wide=move || cards.read().len() != 3>
            {title.map(|title| view! { <h2>{t(title)}</h2> })}
            <div class="cards">
                <For each=move || cards.get() key=Card::key let(card)>
                    <CurveCard card tab_stop />
                </For>
            </div>
        </section>
    }
}
