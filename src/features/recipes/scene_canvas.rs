//! A recipe's scene, playing.

use kankyu::recipes::Recipe;
use leptos::prelude::*;

use crate::components::canvas::Canvas;
use crate::context::use_clock;
use crate::draw::pen::Pen;
use crate::features::recipes::scenes::{self, ScenePlayer};
use crate::reactive::Derived;

/// Plays `recipe` as it is tuned.
pub fn use_scene_player(recipe: Derived<Recipe>) -> RwSignal<ScenePlayer> {
    let player = RwSignal::new(ScenePlayer::under_way(&recipe.get_untracked()));
    Effect::new(move || player.write().retune(&recipe.read()));
    player
}

/// Gives the seconds to play at each painting. So what is out of view stands still, and costs nothing.
pub fn use_painted_seconds() -> impl Fn() -> Option<f64> + Copy {
    let (clock, seen) = (use_clock(), StoredValue::new(None));
    move || {
        let now = clock.played.get();
        let before = seen.write_value().replace(now)?;
        (before != now).then(|| clock.frame.get_untracked())
    }
}

#[component]
pub fn SceneCanvas(player: RwSignal<ScenePlayer>) -> impl IntoView {
    let painted_seconds = use_painted_seconds();
    let paint = move |pen: &Pen| {
        player.track();
        let mut player = player.write_untracked();
        if let Some(seconds) = painted_seconds() {
            player.advance(seconds);
        }
        scenes::paint(&player, pen);
    };
    view! { <Canvas paint /> }
}
