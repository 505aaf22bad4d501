use kankyu::Curve;
use leptos::ev::KeyboardEvent;
use leptos::prelude::*;

use super::results::{FoundGallery, Nothing, Results};
use crate::browser::{elements, keys};
use crate::components::card::CurveCard;
use crate::components::previews::Previews;
use crate::components::waiting::Waiting;
use crate::context::{t, use_clock, use_late, use_locale, use_store};
use crate::locale::Key;
use crate::reactive::{Derived, Removable, derived};
use crate::state::cards::{self, Card, Section};
use crate::state::choices::Filter;
use crate::state::page::Page;
use crate::state::search::{self, Found};

/// How many cards are shown at first, and added by each press of Show more.
const CARDS_AT_A_TIME: usize = 120;

/// What the query finds, or else the open file, or else the filter.
fn use_found() -> Derived<Found> {
    let (store, locale, late) = (use_store(), use_locale(), use_late());
    let query = store.select(|page| {
        let query = &page.browsing.query;
        (!query.trim().is_empty()).then(|| (query.clone(), page.hints()))
    });
    let file = store.select(|page| page.browsing.file.clone());
    let filter = store.select(|page| {
        let filter = page.browsing.filter;
        let kept = if filter == Filter::Favourites {
            page.saved_motions()
        } else {
            Vec::new()
        };
        (filter, page.engine, kept)
    });
    derived(move || match (&*query.read(), &*file.read()) {
        (Some((query, hints)), _) => match late.features.get() {
            Some(features) => (features.find)(query, hints, &locale.words.read()),
            None => search::by_name(query, hints.engine),
        },
        (None, Some(file)) => file.found.clone(),
        (None, None) => {
            let (filter, engine, kept) = filter.get();
            let refusal = (filter == Filter::Favourites).then(|| Key::SetIsEmpty.into());
            Found {
                cards: cards::shown(filter, engine, kept),
                refusal,
                ..Found::default()
            }
        }
    })
}

#[component]
pub fn Grid() -> impl IntoView {
    let (store, found, limit) = (use_store(), use_found(), RwSignal::new(CARDS_AT_A_TIME));
    let sections = derived(move || {
        cards::sections(
            found
                .read()
                .cards
                .iter()
                .take(limit.get())
                .cloned()
                .collect(),
        )
    });
    let saved = store.select(|page| page.saved.clone());
    let kept = derived(move || {
        let saved = saved.read();
        Vec::from_iter(
            saved
                .rows(&saved.current())
                .filter_map(|row| Some(row.animation.motion()?.curve.clone())),
        )
    });
    let rearranged = Trigger::new();
    Effect::new(move || {
        found.track();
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
    let late = use_late();
    // The readers of code may find more than the names did.
    let is_unread = store.select(move |page| {
        late.features.get().is_none() && !page.browsing.query.trim().is_empty()
    });
    let is_entered = store.select(|page| page.browsing.entered.is_some());
    Effect::new(move || {
        if is_entered.get() && !is_unread.get() {
            let found = found.read();
            store.drag(|page| {
                page.show_entered(&found);
                Ok(())
            });
        }
    });
    let (clock, property) = (use_clock(), store.select(Page::property));
    let cause = derived(move || {
        found
            .read()
            .refusal
            .clone()
            .unwrap_or(Key::NoCurveMatches.into())
    });
    view! {
        <Results found />
        <div class="grid" tabindex="-1" on:keydown=step>
            <Previews
                rearranged
                phase=Signal::derive(move || clock.phase())
                property=Signal::derive(move || property.get())
            >
                <For each=move || sections.get() key=|section| section.key.clone() let(section)>
                    <Removable>
                        <CardSection section sections tab_stop kept />
                    </Removable>
                </For>
            </Previews>
            <Show when=move || is_unread.get()>
                <Waiting />
            </Show>
            <Show when=move || found.read().is_empty() && !is_unread.get()>
                <Nothing cause />
            </Show>
            <button
                type="button"
                class="more"
                hidden={move || found.read().cards.len() <= limit.get()}
                on:click=move |_| *limit.write() += CARDS_AT_A_TIME
            >
                {t(Key::ShowMore)}
            </button>
        </div>
        <FoundGallery found is_above=false />
    }
}

#[component]
fn CardSection(
    section: Section,
    sections: Derived<Vec<Section>>,
    tab_stop: Derived<String>,
    kept: Derived<Vec<Curve>>,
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
        <section class:wide=move || {
            cards.read().len() != 3
        }>
            {title.map(|title| view! { <h2>{t(title)}</h2> })} <div class="cards">
                <For each=move || cards.get() key=Card::key let(card)>
                    <CurveCard card tab_stop kept />
                </For>
            </div>
        </section>
    }
}
