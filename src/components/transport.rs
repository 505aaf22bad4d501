//! Play and pause, frame steps, the playhead and slow motion, which every stage has.

use leptos::prelude::*;

use super::buttons::{IconButton, aria};
use super::canvas::Canvas;
use super::menu::SettingMenu;
use crate::context::{say, t, use_clock, use_store};
use crate::draw::ink::Ink;
use crate::draw::pen::Pen;
use crate::locale::Key;
use crate::reactive::derived;
use crate::state::choices::{Choice, Pace};
use crate::state::playback::frame_at;

/// In pixels, as browsers make a slider's.
const THUMB_RADIUS: f64 = 8.0;

/// Where a stage is in what it plays.
#[derive(Clone, Copy)]
pub struct Playhead {
    /// From 0 to 1.
    pub progress: Signal<f64>,
    /// How long that takes.
    pub seconds: Signal<f64>,
    pub seek: Callback<f64>,
}

#[component]
pub fn Transport(
    /// For a scene that keeps its own time. Any other follows the clock's progress.
    #[prop(optional)]
    playhead: Option<Playhead>,
) -> impl IntoView {
    let (store, clock) = (use_store(), use_clock());
    let Playhead {
        progress,
        seconds,
        seek,
    } = playhead.unwrap_or_else(|| Playhead {
        progress: Signal::derive(move || clock.progress.get()),
        seconds: Signal::derive(move || store.page().clock().0),
        seek: Callback::new(move |progress| clock.scrub(progress)),
    });
    let seek = Callback::new(move |progress: f64| {
        clock.playing.set(false);
        seek.run(progress.clamp(0.0, 1.0));
    });
    let step = move |by: f64| {
        let frames = seconds.get() * store.page().frames_per_second();
        seek.run((frame_at(progress.get(), frames) + by) / frames);
    };
    // Text that changed in every frame would cost a layout, so it gives the whole time until paused.
    let time = store.select(move |page| {
        let shown = if clock.playing.get() {
            1.0
        } else {
            progress.get()
        };
        page.unit.label(shown * seconds.get())
    });
    view! {
        <div class="transport">
            <PlayButton />
            <IconButton class="back quiet" label=Key::PreviousFrame on:click=move |_| step(-1.0) />
            <IconButton class="next quiet" label=Key::NextFrame on:click=move |_| step(1.0) />
            <Scrubber progress seek />
            <small>{say(move || time.get())}</small>
            <SettingMenu label=Key::PlayingSpeed options=Pace::all() attr:title=t(Key::PlayingSpeed) />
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

/// Has a scene show how it would move without easing.
#[component]
pub fn LinearSwitch() -> impl IntoView {
    let store = use_store();
    view! {
        <button
            type="button"
            class="check"
            aria-pressed=move || aria(store.page().browsing.shows_linear)
            on:click=move |_| store.edit(|page| page.browsing.shows_linear ^= true)
        >
            {t(Key::ShowLinear)}
        </button>
    }
}

/// An unseen slider over a painted one. Moving a real slider costs a layout, so while the clock
/// runs it follows only in quarters.
#[component]
fn Scrubber(progress: Signal<f64>, seek: Callback<f64>) -> impl IntoView {
    let clock = use_clock();
    let coarse = derived(move || match progress.get() {
        t if clock.playing.get() => (t * 4.0).floor() / 4.0,
        t => t,
    });
    let paint = move |pen: &Pen| {
        let margin = THUMB_RADIUS / pen.size.0;
        pen.dot(
            (margin + progress.get() * (1.0 - 2.0 * margin), 0.5),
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
                on:input=move |event| seek.run(event_target_value(&event).parse().unwrap_or(0.0))
            />
        </div>
    }
}
