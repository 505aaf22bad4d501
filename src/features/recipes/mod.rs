//! A recipe, as a card and in the workbench's frame.

pub mod card;
pub mod response;
pub mod scene_canvas;
pub mod scenes;
mod stage;
mod tracks;

use leptos::prelude::*;

use crate::components::buttons::BackButton;
use crate::components::code::{CodePanel, use_code};
use crate::components::dials::Dials;
use crate::components::keeping::Star;
use crate::context::{say, t, use_store};
use crate::features::recipes::scenes::Scene;
use crate::features::timeline::Chart;
use crate::locale::Key;
use crate::reactive::derived;
use crate::state::choices::View;
use crate::state::dial::Dial;
use crate::state::export::Subject;
use crate::state::page::Page;
use crate::state::settings::Setting;
use stage::RecipeStage;
use tracks::Tracks;

#[component]
pub fn RecipeView() -> impl IntoView {
    let store = use_store();
    let recipe = store.select(|page| page.recipes.open.clone());
    let stock = store.select(|page| page.recipes.open.stock());
    let scene = move || Scene::of(&stock.read());
    let timeline = derived(move || recipe.read().timeline());
    let open = move |page: &mut Page| {
        timeline
            .get()
            .into_iter()
            .for_each(|it| page.open_timeline(it));
        View::Timeline.apply(page);
        Ok(())
    };
    let edit = move |_| {
        store.try_telling(|page| page.replace_timeline(&open));
    };
    view! {
        <div class="workbench out recipe-bench" data-recipe=move || scene().key>
            <div class="title">
                <BackButton view=View::Recipes title=Key::ViewRecipes />
                <h2 tabindex="-1" data-landing>
                    {say(move || scene().title().into())}
                </h2>
                <p class="sentence">{say(move || scene().why.into())}</p>
                <button type="button" hidden=move || timeline.read().is_none() on:click=edit>
                    {t(Key::EditInTimeline)}
                </button>
                <Star />
            </div>
            <RecipeStage />
            <div class="box controls">
                <div class="tuning" data-testid="tuning">
                    <Dials dials=Signal::derive(move || Dial::of_recipe(&stock.read())) />
                </div>
                <button
                    type="button"
                    hidden=move || *recipe.read() == *stock.read()
                    on:click=move |_| store.edit(|page| page.recipes.open = page.recipes.open.stock())
                >
                    {t(Key::ResetRecipe)}
                </button>
                <Chart timeline />
            </div>
            <Tracks />
            <CodePanel subject=Subject::Recipe code=use_code(Subject::Recipe) />
        </div>
    }
}
