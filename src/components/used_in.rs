use leptos::prelude::*;

use super::motion_buttons::FindNearest;
use crate::context::{t, use_store};
use crate::locale::Key;
use crate::reactive::derived;
use crate::state::recipe;
use crate::state::recipe_names::RecipeName;

/// The recipes that use the chosen curve, and the way to the curves that are like it.
#[component]
pub fn UsedIn() -> impl IntoView {
    let store = use_store();
    let curve = store.select(|page| page.chosen.origin.clone());
    let keys = derived(move || recipe::using(&curve.read()));
    let link = move |name: RecipeName| {
        view! {
            <button type="button" class="link" on:click=move |_| store.edit(|page| page.open_recipe(name.key))>
                {t(name.title)}
            </button>
        }
    };
    let links = move || {
        RecipeName::ALL
            .iter()
            .copied()
            .filter(|name| keys.read().contains(&name.key))
            .map(link)
            .collect_view()
    };
    view! {
        <p class="hint used-in">
            <span hidden=move || keys.read().is_empty()>{t(Key::UsedIn)}</span>
            {links}
            <FindNearest />
        </p>
    }
}
