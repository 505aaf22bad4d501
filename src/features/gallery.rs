//! The recipes' gallery, of which Follow is the last card.

use leptos::prelude::*;

use super::follow::card::FollowCard;
use super::recipes::card::RecipeCard;
use super::recipes::scenes::{GROUPS, Group};
use crate::components::transport::PlayButton;
use crate::context::t;
use crate::locale::Key;
use crate::state::search::GalleryCard;

pub fn card(card: GalleryCard) -> AnyView {
    match card {
        GalleryCard::Recipe(key) => view! { <RecipeCard key /> }.into_any(),
        GalleryCard::Follow => view! { <FollowCard /> }.into_any(),
    }
}

#[component]
pub fn Gallery() -> impl IntoView {
    let section = |(index, group): (usize, &Group)| {
        let recipes = group.scenes.iter().map(|it| GalleryCard::Recipe(it.key));
        let follow = (index + 1 == GROUPS.len()).then_some(GalleryCard::Follow);
        view! {
            <section>
                <h3>{t(group.title)}</h3>
                <div class="gallery">{recipes.chain(follow).map(card).collect_view()}</div>
            </section>
        }
    };
    view! {
        <div class="pane whole" data-scroll="recipes">
            <div class="title">
                <h2 tabindex="-1" data-landing>
                    {t(Key::RecipesHeading)}
                </h2>
                <p class="sentence">{t(Key::RecipesPurpose)}</p>
                <PlayButton />
            </div>
            {GROUPS.into_iter().enumerate().map(section).collect_view()}
        </div>
    }
}
