//! The chain in motion.

use kankyu::Axis;
use leptos::prelude::*;

use super::{plots, scenery};
use crate::components::canvas::Canvas;
use crate::context::{use_clock, use_store};
use crate::draw::ink::Ink;
use crate::draw::pen::Pen;
use crate::draw::plot::round_step;
use crate::draw::sprite::Sprite;
use crate::reactive::derived;
use crate::state::playback::Playback;

/// The path shows this many past frames, as marks beside it.
const TRAIL: u32 = 120;

const SPRITE_HEIGHT: f64 = 38.0;

#[component]
pub fn Scene() -> impl IntoView {
    let (store, clock) = (use_store(), use_clock());
    let chains = derived(move || store.staged().chains());
    // Before and After share one scale, which has room for both.
    let extent = derived(move || {
        let (shown, other) = &*chains.read();
        plots::extent(shown.iter().chain(other))
    });
    let playback = StoredValue::new(None::<Playback>);
    let paint = move |pen: &Pen| {
        let (page, progress, (least, most)) = (store.staged(), clock.progress.get(), extent.get());
        let (chain, seconds) = (
            &chains.read().0,
            page.chain_seconds_at(progress, clock.playing.get()),
        );
        let offsets = |chain| {
            playback
                .write_value()
                .get_or_insert_with(|| Playback::new(chain))
                .offsets_at(chain, seconds)
        };
        let [sprite, background] = chain.as_ref().map(offsets).unwrap_or_default();
        let share = |offset: f64| (offset - least) / (most - least);
        let spacing = |count: f64| round_step((most - least) / count) / (most - least);
        let frame = page.frame_at(progress);
        let past = (0..TRAIL.min(frame as u32 + 1))
            .map(|age| (frame - f64::from(age)) / page.frame_rate.per_second());
        let trail =
            past.filter_map(|then| Some(share(chain.as_ref()?.position(then) + background)));
        let place = match page.chain.axis {
            Axis::X => {
                scenery::draw(pen, share(background), spacing(18.0));
                trail.for_each(|x| pen.bar((x, 0.86), (1.5, 12.0), Ink::TEXT, 0.5));
                (
                    share(sprite),
                    scenery::GROUND - SPRITE_HEIGHT / 2.0 / pen.size.1,
                )
            }
            Axis::Y => {
                scenery::draw_upright(pen, share(background), spacing(9.0));
                trail.for_each(|y| pen.bar((0.5, 1.0 - y), (12.0, 1.0), Ink::TEXT, 0.5));
                (0.5, 1.0 - share(sprite))
            }
        };
        Sprite::new(place, SPRITE_HEIGHT, Ink(1)).draw(pen);
    };
    view! {
        <div class="scene" class:upright=move || store.page().chain.axis == Axis::Y>
            <Canvas paint />
        </div>
    }
}
