//! A recipe in the gallery, and among search results.

use kankyu::recipes::{Drive, Recipe};
use leptos::prelude::*;

use super::response;
use super::scene_canvas::{SceneCanvas, use_scene_player};
use crate::context::{say, t, use_store};
use crate::draw::ink::Ink;
use crate::draw::plot::outline;
use crate::draw::svg;
use crate::features::recipes::scenes::Scene;
use crate::locale::Message;
use crate::state::recipe::main_drive;

/// A small graph of what a track holds.
pub fn sketch(drive: &Drive) -> String {
    let (ink, points) = match drive {
        Drive::Curve(curve) => (Ink::of(curve), outline(curve, 48)),
        Drive::Follower(follower) => (Ink::SPEED, response::outline(follower)),
    };
    svg::sketch(&points, ink)
}

#[component]
pub fn RecipeCard(key: &'static str) -> impl IntoView {
    let store = use_store();
    let recipe = store.select(move |page| page.tuned_recipe(key));
    let summary = move || {
        let recipe: &Recipe = &recipe.read();
        let name = main_drive(recipe).map(|(name, _)| name).unwrap_or_default();
        Message::Sentences(vec![
            name.into(),
            "·".into(),
            store.page().unit.label(recipe.seconds()),
        ])
    };
    view! {
        <button
            type="button"
            class="recipe out"
            data-testid="recipe"
            data-recipe=key
            on:click=move |_| store.edit(|page| page.open_recipe(key))
        >
            <span class="set-piece">
                <SceneCanvas player=use_scene_player(recipe) />
            </span>
            <b>{t(Scene::of(&recipe.get_untracked()).title())}</b>
            <small>{say(summary)}</small>
            <span
                class="overlay"
                aria-hidden="true"
                inner_html=move || main_drive(&recipe.read()).map(|(_, drive)| sketch(drive))
            ></span>
        </button>
    }
}
