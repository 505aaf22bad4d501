use leptos::prelude::*;

use super::curve_name::searched_name;
use super::motion_buttons::FindNearest;
use crate::context::{t, use_store};
use crate::locale::Key;
use crate::reactive::derived;
use crate::scenes::Scene;
use crate::state::recipe;

/// Where the user may have met the chosen curve: its name on easings.net, the recipes that use it,
/// and the curves that are like it.
#[component]
pub fn KnownAs() -> impl IntoView {
    let store = use_store();
    let curve = store.select(|page| page.chosen.origin.clone());
    let (name, keys) = (
        derived(move || searched_name(&curve.read())),
        derived(move || recipe::using(&curve.read())),
    );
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
    view! {
        <p class="hint known-as">
            <code hidden=move || name.read().is_none()>{move || name.get()}</code>
            <span hidden=move || keys.read().is_empty()>{t(Key::UsedIn)}</span>
            {links}
            <FindNearest />
        </p>
    }
}
