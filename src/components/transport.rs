//! Play, pause and scrub.

use leptos::prelude::*;

use super::canvas::Canvas;
use crate::context::{say, t, use_clock};
use crate::draw::ink::Ink;
use crate::draw::pen::Pen;
use crate::locale::Key;
use crate::reactive::derived;

/// In pixels, as browsers make a slider's.
const THUMB_RADIUS: f64 = 8.0;

#[component]
pub fn Transport() -> impl IntoView {
    view! {
        <div class="transport">
            <PlayButton />
            <Scrubber />
        </div>
    }
}

#[component]
pub fn PlayButton() -> impl IntoView {
    let clock = use_clock();
    let playing = move || clock.playing.get();
    view! {
        <button
            type="button"
            class=move || if playing() { "icon pause" } else { "icon play" }
            aria-label=say(move || if playing() { Key::Pause } else { Key::Play }.into())
            on:click=move |_| clock.playing.set(!playing())
        ></button>
    }
}

/// An unseen slider over a painted one. Moving a real slider costs a layout, so while the clock
/// runs it follows only in quarters.
#[component]
fn Scrubber() -> impl IntoView {
    let clock = use_clock();
    let coarse = derived(move || match clock.progress.get() {
        t if clock.playing.get() => (t * 4.0).floor() / 4.0,
        t => t,
    });
    let paint = move |pen: &Pen| {
        let margin = THUMB_RADIUS / pen.size.0;
        pen.dot(
            (margin + clock.progress.get() * (1.0 - 2.0 * margin), 0.5),
            THUMB_RADIUS - 2.0,
            Ink::DIM,
        );
    };
    view! {
        <div class="scrubber">
            <Canvas paint />
            <input
                type="range"
                aria-label=t(Key::Time)
                min="0"
                max="1"
                step="0.001"
                prop:value=move || coarse.get()
                on:input=move |event| clock.scrub(event_target_value(&event).parse().unwrap_or(0.0))
            />
        </div>
    }
}
