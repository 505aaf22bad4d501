//! A motion of a set, playing in its own time.

use kankyu::set::Animation;
use kankyu::{Axis, Motion, Property, Timing};
use leptos::prelude::*;

use crate::components::canvas::Canvas;
use crate::components::pose;
use crate::context::use_clock;
use crate::draw::ink::Ink;
use crate::draw::pen::Pen;
use crate::draw::sprite::Sprite;
use crate::draw::svg;
use crate::features::recipes::response;
use crate::features::recipes::scene_canvas::{SceneCanvas, use_scene_player};
use crate::features::timeline::SmallStage;
use crate::reactive::{Derived, Removable, derived};

const SPRITE_HEIGHT: f64 = 17.0;

#[component]
pub fn Preview(animation: Derived<Option<Animation>>) -> impl IntoView {
    view! { <span class="set-piece">{move || animation.get().map(picture)}</span> }
}

fn picture(animation: Animation) -> AnyView {
    match animation {
        Animation::Recipe(recipe) => {
            let player = move || use_scene_player(derived(move || recipe.clone()));
            view! {
                <Removable>
                    <SceneCanvas player=player() />
                </Removable>
            }
            .into_any()
        }
        Animation::Timeline(timeline) => view! {
            <Removable>
                <SmallStage timeline />
            </Removable>
        }
        .into_any(),
        Animation::Motion(motion) => posing(motion),
        Animation::Chain { chain, timing } => {
            let seconds = chain.seconds();
            sliding(
                Ink::IN_OUT,
                seconds,
                timing,
                Box::new(move |t| chain.position(t * seconds)),
            )
        }
        Animation::Follower(follower) => {
            let seconds = follower.facts().settle_seconds;
            let value = Box::new(move |t| response::value(&follower, t * seconds));
            sliding(Ink::SPEED, seconds, Timing::default(), value)
        }
    }
}

fn sampled(value: &dyn Fn(f64) -> f64) -> Vec<(f64, f64)> {
    Vec::from_iter(
        (0..=64)
            .map(|step| f64::from(step) / 64.0)
            .map(|t| (t, value(t))),
    )
}

/// The bird's place below the graph, at this share of the way across.
fn along_x(share: f64) -> (f64, f64) {
    (0.12 + 0.76 * share, 0.78)
}

/// The bird does what the motion animates.
fn posing(motion: Motion) -> AnyView {
    let (points, ink, clock) = (
        sampled(&|t| motion.curve.value(t)),
        Ink::of(&motion.curve),
        use_clock(),
    );
    let (mut low, high) = svg::span(&points);
    if motion.curve.is_offset() && motion.timing.looping == kankyu::Loop::Mirror {
        low = low.min(-high);
    }
    let paint = move |pen: &Pen| {
        let share = clock
            .own_phase(motion.seconds(), motion.timing)
            .share(&motion.curve);
        let (way, (from, to)) = ((share - low) / (high - low), motion.range());
        let way = if to < from { 1.0 - way } else { way };
        let place = match (motion.effect.property, motion.effect.axis) {
            (Property::Move, Axis::Y) => (0.5, 0.8 - 0.6 * way),
            _ => along_x(way),
        };
        pose::in_lane(
            Sprite::new(place, SPRITE_HEIGHT, ink),
            &motion.curve,
            &motion.effect,
            share,
        )
        .draw(pen);
    };
    over_graph(ink, &points, Box::new(paint))
}

/// The bird moves along x by `value`.
fn sliding(
    ink: Ink,
    seconds: f64,
    timing: Timing,
    value: Box<dyn Fn(f64) -> f64 + Send + Sync>,
) -> AnyView {
    let points = sampled(&value);
    let ((low, high), clock) = (svg::span(&points), use_clock());
    let paint = move |pen: &Pen| {
        let way = (value(clock.own_phase(seconds, timing).progress) - low) / (high - low);
        Sprite::new(along_x(way), SPRITE_HEIGHT, ink).draw(pen);
    };
    over_graph(ink, &points, Box::new(paint))
}

fn over_graph(ink: Ink, points: &[(f64, f64)], paint: Box<dyn Fn(&Pen) + Send + Sync>) -> AnyView {
    let graph = svg::sketch(points, ink);
    view! {
        <Removable>
            <span class="overlay" aria-hidden="true" inner_html=graph></span>
            <Canvas paint />
        </Removable>
    }
    .into_any()
}
