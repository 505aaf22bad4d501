//! A recipe's scene, playing.

use kankyu::recipes::Recipe;
use leptos::prelude::*;

use super::canvas::Canvas;
use crate::context::use_clock;
use crate::draw::pen::Pen;
use crate::reactive::Derived;
use crate::scenes::{self, Show};

/// Plays `recipe` as it is tuned.
pub fn use_show(recipe: Derived<Recipe>) -> RwSignal<Show> {
    let show = RwSignal::new(Show::under_way(&recipe.get_untracked()));
    Effect::new(move || show.write().retune(&recipe.read()));
    show
}

/// It plays only while it is painted, so a scene that is out of view costs nothing.
#[component]
pub fn SceneCanvas(show: RwSignal<Show>) -> impl IntoView {
    let (clock, seen) = (use_clock(), StoredValue::new(None));
    let paint = move |pen: &Pen| {
        show.track();
        let (now, mut show) = (clock.played.get(), show.write_untracked());
        let is_new_frame = seen
            .write_value()
            .replace(now)
            .is_some_and(|before| before != now);
        if is_new_frame {
            show.advance(clock.frame.get_untracked());
        }
        scenes::paint(&show, pen);
    };
    view! { <Canvas paint /> }
}
