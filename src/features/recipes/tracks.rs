//! The curves and followers of a recipe, each of which can be swapped or tuned.

use kankyu::follow::{Follower, Kind};
use kankyu::recipes::{Recipe, Role};
use leptos::prelude::*;

use crate::components::dials::{Dials, capitalised};
use crate::components::menu::{Menu, on_choice, options_of};
use crate::context::{t, use_store};
use crate::features::picker::Picker;
use crate::locale::Key;
use crate::reactive::Removable;
use crate::state::choices::Choice;
use crate::state::dial::Dial;
use crate::state::page::Page;
use crate::state::place::Place;
use crate::state::recipe::part_name;

#[component]
pub fn Tracks() -> impl IntoView {
    let tracks = use_store().select(|page| {
        Vec::from_iter(
            page.recipes
                .open
                .tracks()
                .map(|(track, _)| (track.name, track.role)),
        )
    });
    view! {
        <div class="box plot tracks">
            <For each=move || tracks.get() key=|track| *track let((name, role))>
                <Removable>
                    <TrackRow name role />
                </Removable>
            </For>
        </div>
    }
}

#[component]
fn TrackRow(name: &'static str, role: Role) -> impl IntoView {
    let label = t(part_name(name));
    let controls = match (role, Place::Track(name)) {
        (Role::Follower, _) => view! { <FollowerControls /> }.into_any(),
        (_, place) => view! { <Picker place /> }.into_any(),
    };
    view! {
        <div class="recipe-track line" role="group" aria-label=label data-testid="track">
            <b>{move || capitalised(&label.read())}</b>
            {controls}
        </div>
    }
}

fn follower_of(recipe: &Recipe) -> Option<&Follower> {
    recipe.tracks().find_map(|(_, drive)| drive.follower())
}

fn held(page: &Page) -> &Follower {
    follower_of(&page.recipes.open).unwrap_or(&page.follow.follower)
}

fn stock(page: &Page) -> Option<Follower> {
    follower_of(&page.recipes.open.stock()).cloned()
}

#[component]
fn FollowerControls() -> impl IntoView {
    let store = use_store();
    let follower = store.select(|page| held(page).clone());
    let on_pick = on_choice(move |kind: Kind| {
        store.try_edit(|page| {
            page.set_recipe_follower(Follower::new(kind).with_limits_of(held(page)))
        });
    });
    view! {
        <Menu
            label=t(Key::ViewFollow)
            options=options_of(None, Kind::all())
            value=Signal::derive(move || follower.read().kind().word().into())
            on_pick
        />
        <div class="tuning">
            <Dials dials=Signal::derive(move || Dial::of_follower(
                &follower.read(),
                held,
                Page::set_recipe_follower,
                stock,
            )) />
        </div>
    }
}
