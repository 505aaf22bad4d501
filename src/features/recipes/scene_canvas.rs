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

/// It plays only while it is painted, so a scene that is out of view costs nothing.
#[component]
pub fn SceneCanvas(player: RwSignal<ScenePlayer>) -> impl IntoView {
    let (clock, seen) = (use_clock(), StoredValue::new(None));
    let paint = move |pen: &Pen| {
        player.track();
        let (now, mut player) = (clock.played.get(), player.write_untracked());
        let is_new_frame = seen
            .write_value()
            .replace(now)
            .is_some_and(|before| before != now);
        if is_new_frame {
            player.advance(clock.frame.get_untracked());
        }
        scenes::paint(&player, pen);
    };
    view! { <Canvas paint /> }
}
