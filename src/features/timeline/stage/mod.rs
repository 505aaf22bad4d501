//! The timeline in motion.

mod framing;
mod props;
mod scene;
mod scenery;

use kankyu::timeline::{Player, Prop, Timeline};
use leptos::prelude::*;

use crate::components::canvas::Canvas;
use crate::components::menu::SettingMenu;
use crate::components::own_sprite::SpritePicker;
use crate::components::transport::{LinearSwitch, Transport};
use crate::context::{say, use_clock, use_display, use_store};
use crate::draw::pen::Pen;
use crate::locale::Key;
use crate::reactive::{derived, shared};
use crate::state::choices::{Choice, FrameRate};
use framing::Framing;
use scene::Scene;

/// A player that has played each sequence before this one to its end, and this one for some `seconds`.
fn player_at(timeline: &Timeline, sequence: usize, seconds: f64) -> Player {
    let mut player = Player::new(timeline);
    for (index, name) in timeline.sequences().iter().enumerate().take(sequence + 1) {
        let _ = player.play(name);
        let played = if index == sequence {
            seconds
        } else {
            timeline.seconds(index)
        };
        player.update(timeline.timing().delay + played);
    }
    player
}

/// It plays with the clock. A click starts the next sequence from where everything is.
#[component]
pub fn Stage() -> impl IntoView {
    let (store, clock, display) = (use_store(), use_clock(), use_display());
    // Before and After share one scale, which a preview leaves alone.
    let framed = store.select(|page| {
        let state = &page.timeline;
        (
            state.get().clone(),
            state.unfixed.clone(),
            state.chain().is_some(),
        )
    });
    let framing = derived(move || {
        let (timeline, unfixed, is_chain) = &*framed.read();
        Framing::of(timeline, unfixed.as_ref(), *is_chain)
    });
    let played = derived(move || {
        let page = store.staged();
        (page.timelines().0.clone(), page.sequence())
    });
    let scene = derived(move || Scene::new(played.get().0, played.read().1, framing.get()));
    let is_linear = store.select(|page| page.browsing.shows_linear);
    let linear = derived(move || is_linear.get().then(|| played.read().0.linear()));
    let seconds =
        move || (store.staged()).timeline_seconds_at(clock.progress.get(), clock.playing.get());

    let started = shared(None::<Player>);
    Effect::new(move || {
        played.track();
        clock.playing.track();
        if !clock.playing.get_untracked() {
            clock.progress.track();
        }
        started.set(None);
        clock.busy.set(false);
    });
    Effect::new(move || {
        let seconds = clock.frame.get();
        if clock.busy.get_untracked() {
            let mut started = started.write();
            started.iter_mut().for_each(|player| player.update(seconds));
            if started.as_ref().is_none_or(Player::is_resting) {
                // A page that is playing returns to the sequence that it shows.
                started.take_if(|_| clock.playing.get_untracked());
                clock.busy.set(false);
            }
        }
    });
    on_cleanup(move || clock.busy.set(false));
    let start_next = move |_| {
        let (timeline, sequence) = played.get();
        let mut player =
            (started.write().take()).unwrap_or_else(|| player_at(&timeline, sequence, seconds()));
        let names = timeline.sequences();
        let _ = player.play(&names[player.sequence().map_or(0, |it| (it + 1) % names.len())]);
        started.set(Some(player));
        clock.busy.set(true);
    };
    let paint = move |pen: &Pen| match &*started.read() {
        Some(player) => scene.read().paint_player(pen, player),
        None => scene.read().paint(pen, seconds(), linear.read().as_ref()),
    };
    let hint = say(move || match played.read().0.sequences() {
        [_] => display.hint(Key::TimelineHintAgain),
        _ => display.hint(Key::TimelineHint),
    });
    let has_picture = move || (played.read().0.objects().iter()).any(|it| it.prop == Prop::Picture);
    view! {
        <div class="box motion">
            <div class="staged">
                <button type="button" class="stage scene" data-testid="stage" aria-label=hint on:click=start_next>
                    <Canvas paint />
                </button>
            </div>
            <div class="caption">
                <span aria-hidden="true">{hint}</span>
                <div class="line wraps" hidden=move || !has_picture()>
                    <SpritePicker />
                </div>
                <LinearSwitch />
            </div>
            <div class="toolbar">
                <Transport />
                <SettingMenu label=Key::FrameRate options=FrameRate::all() />
            </div>
        </div>
    }
}

/// A timeline's first sequence, playing in its own time.
#[component]
pub fn SmallStage(timeline: Timeline) -> impl IntoView {
    let (clock, timing, seconds) = (
        use_clock(),
        timeline.timing(),
        timeline.seconds(0).max(0.001),
    );
    let framing = Framing::of(&timeline, None, false);
    let scene = Scene::new(timeline, 0, framing);
    let paint = move |pen: &Pen| {
        scene.paint(
            pen,
            clock.own_phase(seconds, timing).progress * seconds,
            None,
        )
    };
    view! { <Canvas paint /> }
}
