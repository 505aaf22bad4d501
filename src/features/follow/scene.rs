//! The simulation: on a stage, and in lanes at three frame rates.

use kankyu::input::rounded;
use leptos::ev::{MouseEvent, PointerEvent};
use leptos::prelude::*;

use crate::browser::pointer;
use crate::components::canvas::Canvas;
use crate::components::transport::{Playhead, Transport};
use crate::context::{say, t, use_clock, use_store};
use crate::draw::ink::Ink;
use crate::draw::pen::Pen;
use crate::draw::sprite::Sprite;
use crate::draw::stage::StageSize;
use crate::features::follow::simulation::{RATES, ROUND_SECONDS, Simulation};
use crate::locale::Key;
use crate::reactive::shared;
use crate::state::flight::Spot;

/// How far into the simulation it opens, so that a paused page already shows the difference. It is a
/// whole number of frames at every rate.
const OPENING_SECONDS: f64 = 1.0 / 6.0;

#[component]
pub fn FollowScene() -> impl IntoView {
    let (store, clock) = (use_store(), use_clock());
    let share = store.select(|page| page.lerp_share());
    let (simulation, held) = (
        shared(Simulation::default()),
        StoredValue::new(None::<Spot>),
    );
    let advance = move |seconds| {
        untrack(|| {
            simulation.write().advance(
                &store.page().follow.follower,
                share.get(),
                held.get_value(),
                seconds,
            )
        })
    };
    Effect::new(move |ran: Option<()>| match (clock.frame.get(), ran) {
        (_, None) => advance(OPENING_SECONDS),
        (seconds, Some(())) => advance(seconds),
    });
    let hold = move |spot: Option<Spot>| {
        held.set_value(spot);
        clock.busy.set(spot.is_some());
    };
    on_cleanup(move || clock.busy.set(false));
    let point = move |event: PointerEvent| {
        hold(Some(pointer::place_in(&pointer::listener(&event), &event)))
    };
    // A key press has no place, so it sends the target to the other side.
    let press = move |event: MouseEvent| {
        if pointer::is_key_press(&event) {
            hold(Some((
                if simulation.read().target.0 < 0.5 {
                    0.76
                } else {
                    0.22
                },
                0.5,
            )));
        }
    };
    let release = move || {
        if held.try_get_value().is_some() {
            hold(None);
        }
    };
    let playhead = Playhead {
        progress: Signal::derive(move || simulation.read().progress()),
        seconds: Signal::stored(ROUND_SECONDS),
        seek: Callback::new(move |progress| {
            simulation.set(Simulation::at(
                progress,
                &store.page().follow.follower,
                share.get(),
            ))
        }),
    };
    let paint = move |pen: &Pen| {
        let (simulation, height) = (simulation.read(), StageSize::Large.sprite_height());
        Sprite::new(simulation.sprite(), height, Ink::SPEED).draw(pen);
        pen.ring(simulation.target, 0.2 * height, Ink::TEXT);
    };
    let lanes = move |title: Signal<String>, ink: Ink, places: fn(&Simulation) -> [f64; 3]| {
        let paint = move |pen: &Pen| {
            let simulation = simulation.read();
            pen.bar((simulation.target.0, 0.5), (1.0, pen.size.1), Ink::DIM, 0.6);
            for (lane, x) in (0..).zip(places(&simulation)) {
                Sprite::new(
                    (x, (f64::from(lane) + 0.5) / 3.0),
                    (pen.size.1 / 3.8).min(24.0),
                    ink,
                )
                .draw(pen);
            }
        };
        view! {
            <h3>{title}</h3>
            <div class="rates" data-testid="rates">
                {RATES.into_iter().map(|rate| view! { <small>{format!("{rate} fps")}</small> }).collect_view()}
                <Canvas paint />
            </div>
        }
    };
    view! {
        <div class="box motion">
            <div class="staged">
                <button
                    type="button"
                    class="stage chase"
                    data-testid="stage"
                    aria-label=t(Key::FollowHint)
                    on:pointerdown=point
                    on:pointermove=point
                    on:pointerleave=move |_| release()
                    on:blur=move |_| release()
                    on:click=press
                >
                    <Canvas paint />
                </button>
            </div>
            <p class="caption" aria-hidden="true">
                {t(Key::FollowHint)}
            </p>
            <div class="toolbar">
                <Transport playhead />
            </div>
        </div>
        <div class="box plot">
            {lanes(t(Key::FollowerLanes), Ink::SPEED, Simulation::followers)}
            {lanes(
                say(move || Key::LerpLanes.with("share", rounded(share.get(), 3))),
                Ink::DIM,
                |simulation| simulation.lerps,
            )}
        </div>
    }
}
