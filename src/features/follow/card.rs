//! Follow in the recipes' gallery, and among search results.

use kankyu::recipes::Drive;
use leptos::prelude::*;

use super::simulation::Simulation;
use crate::components::canvas::Canvas;
use crate::context::use_store;
use crate::draw::ink::Ink;
use crate::draw::patch::{self, Patch};
use crate::draw::pen::Pen;
use crate::draw::sprite::Sprite;
use crate::features::recipes::card::SceneCard;
use crate::features::recipes::scene_canvas::use_painted_seconds;
use crate::locale::Key;
use crate::reactive::derived;
use crate::state::search::GalleryCard;

static CURSOR: [Patch; 1] = [Patch::path("M0 0v17l4.5-4 3 7 3-1.3-3-6.7h6z", Ink::TEXT)];

/// How far into its round it opens, where the bird is still on its way.
const OPENING: f64 = 0.03;

#[component]
pub fn FollowCard() -> impl IntoView {
    let follower = use_store().select(|page| page.follow.follower.plain());
    let simulation = StoredValue::new(Simulation::at(OPENING, &follower.get_untracked(), 0.0));
    let painted_seconds = use_painted_seconds();
    let paint = move |pen: &Pen| {
        let mut simulation = simulation.write_value();
        if let Some(seconds) = painted_seconds() {
            simulation.advance(&follower.read(), 0.0, None, seconds);
        }
        let height = pen.size.1 / 5.3;
        Sprite::new(simulation.sprite(), height, Ink::SPEED).draw(pen);
        pen.origin(simulation.target, 0.0, height / 28.0);
        patch::fill(pen, &CURSOR, 1.0);
    };
    view! {
        <SceneCard
            card=GalleryCard::Follow
            title=Key::ViewFollow
            drive=derived(move || Drive::Follower(follower.get()))
            seconds=derived(move || follower.read().facts().settle_seconds)
            attr:data-testid="follow-card"
        >
            <Canvas paint />
        </SceneCard>
    }
}
