//! A recipe's scene, large, and answering to clicks and keys.

use kankyu::recipes::Recipe;
use leptos::ev::{MouseEvent, PointerEvent};
use leptos::prelude::*;

use crate::browser::pointer;
use crate::components::transport::{LinearSwitch, Playhead, Transport};
use crate::context::{say, use_clock, use_display, use_store};
use crate::features::recipes::scene_canvas::{SceneCanvas, use_scene_player};
use crate::features::recipes::scenes::{ScenePlayer, Spot, spot_in};
use crate::locale::Key;
use crate::reactive::derived;

/// Where in the scene an event of the stage is.
fn spot_of(event: &MouseEvent) -> Spot {
    let stage = pointer::listener(event);
    let size = (
        f64::from(stage.client_width()),
        f64::from(stage.client_height()),
    );
    spot_in(size, pointer::place_in(&stage, event))
}

#[component]
pub fn RecipeStage() -> impl IntoView {
    let (store, clock) = (use_store(), use_clock());
    let player = use_scene_player(derived(move || {
        let page = store.staged();
        if page.browsing.shows_linear {
            page.recipes.open.linear()
        } else {
            page.recipes.open.clone()
        }
    }));
    let key = store.select(|page| page.recipes.open.key());
    let is_dragged = derived(move || {
        Recipe::named(key.get()).is_some_and(|it| it.commands().any(|(name, _)| name == "grab"))
    });
    let poke = move |click: MouseEvent| {
        let spot = (!pointer::is_key_press(&click)).then(|| spot_of(&click));
        if spot.is_none() || !is_dragged.get() {
            player.write().poke(spot);
            clock.busy.set(true);
        }
    };
    let grab = move |event: PointerEvent| {
        if is_dragged.get() && event.button() == 0 {
            pointer::capture(&event);
            player.write().grab(spot_of(&event));
            clock.busy.set(true);
        }
    };
    // A paused page still plays what a click has set off.
    Effect::new(move || {
        let seconds = clock.frame.get();
        if clock.busy.get_untracked() {
            if !clock.playing.get_untracked() {
                player.write().advance(seconds);
            }
            if !player.read_untracked().is_acting() {
                clock.busy.set(false);
            }
        }
    });
    on_cleanup(move || clock.busy.set(false));
    let playhead = Playhead {
        progress: Signal::derive(move || {
            clock.played.track();
            player.read().progress()
        }),
        seconds: Signal::derive(move || {
            clock.playing.track();
            player.read().act_seconds()
        }),
        seek: Callback::new(move |progress| player.write().seek(progress)),
    };
    let display = use_display();
    let hint = say(move || {
        display.hint(match is_dragged.get() {
            true => Key::DragHint,
            false => Key::RecipeHint,
        })
    });
    view! {
        <div class="box motion">
            <div class="staged">
                <button
                    type="button"
                    class="stage"
                    class:dragged=move || is_dragged.get()
                    data-testid="stage"
                    aria-label=hint
                    on:click=poke
                    on:pointerdown=grab
                    on:pointermove=move |event| player.write_untracked().drag(spot_of(&event))
                    on:lostpointercapture=move |_| {
                        player.try_update(ScenePlayer::let_go);
                    }
                >
                    <SceneCanvas player />
                </button>
            </div>
            <p class="caption" aria-hidden="true">
                {hint}
            </p>
            <div class="toolbar">
                <Transport playhead />
                <LinearSwitch />
            </div>
        </div>
    }
}
