//! A recipe in the gallery, and among search results.

use kankyu::recipes::Drive;
use leptos::prelude::*;

use super::response;
use super::scene_canvas::{SceneCanvas, use_scene_player};
use crate::context::{say, t, use_store};
use crate::draw::ink::Ink;
use crate::draw::plot::outline;
use crate::draw::svg;
use crate::locale::{Key, Message};
use crate::reactive::{Derived, derived};
use crate::state::recipe_names::RecipeName;
use crate::state::search::GalleryCard;

/// A small graph of what a track holds.
pub fn sketch(drive: &Drive) -> String {
    let (ink, points) = match drive {
        Drive::Curve(curve) => (Ink::of(curve), outline(curve, 48)),
        Drive::Follower(follower) => (Ink::SPEED, response::outline(follower)),
    };
    svg::sketch(&points, ink)
}

/// A card of the gallery. Its children are its scene, and `drive` is what gives that its character.
#[component]
pub fn SceneCard(
    card: GalleryCard,
    title: Key,
    drive: Derived<Drive>,
    seconds: Derived<f64>,
    children: Children,
) -> impl IntoView {
    let store = use_store();
    let summary = move || {
        let text = drive.read().to_string();
        let name = text.split('(').next().unwrap_or_default();
        let time = store.page().unit.label(seconds.get());
        Message::Sentences(vec![name.into(), "·".into(), time])
    };
    view! {
        <button type="button" class="recipe out" on:click=move |_| store.edit(|page| page.open_gallery_card(card))>
            <span class="set-piece">{children()}</span>
            <b>{t(title)}</b>
            <small>{say(summary)}</small>
            <span class="overlay" aria-hidden="true" inner_html=move || sketch(&drive.read())></span>
        </button>
    }
}

#[component]
pub fn RecipeCard(key: &'static str) -> impl IntoView {
    let recipe = use_store().select(move |page| page.tuned_recipe(key));
    let main_drive = move || {
        let first = recipe.read().tracks().next().map(|(_, it)| it.clone());
        first.expect("every recipe has a track")
    };
    view! {
        <SceneCard
            card=GalleryCard::Recipe(key)
            title=RecipeName::of(key).title
            drive=derived(main_drive)
            seconds=derived(move || recipe.read().seconds())
            attr:data-testid="recipe"
            attr:data-recipe=key
        >
            <SceneCanvas player=use_scene_player(recipe) />
        </SceneCard>
    }
}
