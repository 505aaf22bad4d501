//! The Follow view: a sprite that chases a moving target, in the workbench's frame.

pub mod card;
mod controls;
mod scene;
mod simulation;

use leptos::prelude::*;

use crate::components::buttons::BackButton;
use crate::components::code::{CodePanel, use_code};
use crate::components::keeping::Star;
use crate::context::t;
use crate::locale::Key;
use crate::state::choices::View;
use crate::state::export::Subject;
use controls::FollowControls;
use scene::FollowScene;

#[component]
pub fn FollowView() -> impl IntoView {
    view! {
        <div class="workbench speed">
            <div class="title">
                <BackButton view=View::Recipes title=Key::ViewRecipes />
                <h2 tabindex="-1" data-landing>
                    {t(Key::ViewFollow)}
                </h2>
                <p class="sentence">{t(Key::FollowPurpose)}</p>
                <Star />
            </div>
            <FollowScene />
            <FollowControls />
            <CodePanel subject=Subject::Follower code=use_code(Subject::Follower) />
        </div>
    }
}
