//! A recipe in the gallery, and among search results.

use kankyu::recipes::{Drive, Recipe};
use leptos::prelude::*;

use super::scene::{SceneCanvas, use_show};
use crate::context::{say, t, use_store};
use crate::draw::plot::outline;
use crate::draw::{response, svg};
use crate::locale::{Key, Message};
use crate::reactive::derived;
use crate::scenes::Scene;
use crate::state::recipe::{self, main_drive};

/// A small graph of what a track holds.
pub fn sketch(drive: &Drive) -> String {
    svg::sketch(&match drive {
        Drive::Curve(curve) => outline(curve, 48),
        Drive::Follower(follower) => response::outline(follower),
    })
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
        <button type="button" class="recipe out" data-testid="recipe" data-recipe=key on:click=move |_| store.edit(|page| page.open_recipe(key))>
            <span class="set-piece"><SceneCanvas show=use_show(recipe) /></span>
            <b>{t(Scene::of(&recipe.get_untracked()).title)}</b>
            <small>{say(summary)}</small>
            <span class="overlay" aria-hidden="true" inner_html=move || main_drive(&recipe.read()).map(|(_, drive)| sketch(drive))></span>
        </button>
    }
}

/// The recipes that use the chosen curve.
#[component]
pub fn UsedIn() -> impl IntoView {
    let store = use_store();
    let curve = store.select(|page| page.chosen.origin.clone());
    let keys = derived(move || recipe::using(&curve.read()));
    let link = move |scene: &'static Scene| {
        view! { <button type="button" class="link" on:click=move |_| store.edit(|page| page.open_recipe(scene.key))>{t(scene.title)}</button> }
    };
    let links = move || {
        Scene::ALL
            .into_iter()
            .filter(|scene| keys.read().contains(&scene.key))
            .map(link)
            .collect_view()
    };
    view! { <p class="hint used-in" hidden=move || keys.read().is_empty()>{t(Key::UsedIn)} {links}</p> }
}
