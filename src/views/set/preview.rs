//! A motion of a set, playing in its own time.

use std::sync::Arc;

use kankyu::Timing;
use kankyu_snippets::set::Kept;
use leptos::prelude::*;

use crate::components::canvas::Canvas;
use crate::components::scene::{SceneCanvas, use_show};
use crate::context::use_clock;
use crate::draw::ink::Ink;
use crate::draw::pen::Pen;
use crate::draw::sprite::Sprite;
use crate::draw::{response, svg};
use crate::reactive::{Derived, Removable, derived};

#[component]
pub fn Preview(kept: Derived<Option<Kept>>) -> impl IntoView {
    view! { <span class="set-piece">{move || kept.get().and_then(picture)}</span> }
}

fn picture(kept: Kept) -> Option<AnyView> {
    Some(match kept {
        Kept::Recipe(recipe) => {
            let show = move || use_show(derived(move || recipe.clone()));
            view! { <Removable><SceneCanvas show=show() /></Removable> }.into_any()
        }
        Kept::Curve {
            curve,
            seconds,
            timing,
        } => {
            let ink = Ink::of(&curve);
            trip(ink, seconds, timing, Arc::new(move |t| curve.value(t)))
        }
        Kept::Chain { chain, timing } => {
            let seconds = chain.seconds();
            let value = move |t| chain.position(t * seconds);
            trip(Ink::IN_OUT, seconds, timing, Arc::new(value))
        }
        Kept::Follower(follower) => {
            let seconds = follower.facts().settle_seconds;
            let value = move |t| response::value(&follower, t * seconds);
            trip(Ink::SPEED, seconds, Timing::default(), Arc::new(value))
        }
        _ => return None,
    })
}

/// A graph of `value`, and below it the bird that it moves.
fn trip(
    ink: Ink,
    seconds: f64,
    timing: Timing,
    value: Arc<dyn Fn(f64) -> f64 + Send + Sync>,
) -> AnyView {
    let points = Vec::from_iter(
        (0..=64)
            .map(|step| f64::from(step) / 64.0)
            .map(|t| (t, value(t))),
    );
    let ((low, high), clock) = (svg::span(&points), use_clock());
    let paint = move |pen: &Pen| {
        let share = (value(clock.own_progress(seconds, timing)) - low) / (high - low);
        Sprite::new((0.12 + 0.76 * share, 0.78), 17.0, ink).draw(pen);
    };
    view! {
        <Removable>
            <span class=format!("overlay {}", ink.name()) aria-hidden="true" inner_html=svg::sketch(&points)></span>
            <Canvas paint />
        </Removable>
    }
    .into_any()
}
