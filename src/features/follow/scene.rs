//! The simulation: on a stage, and in lanes at three frame rates.

use std::f64::consts::TAU;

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
use crate::features::follow::simulation::{RATES, ROUND_SECONDS, Simulation, units};
use crate::locale::{Key, Message};
use crate::reactive::shared;
use crate::state::flight::Spot;

/// How far into the simulation it opens, so that a paused page already shows the difference. It is a
/// whole number of frames at every rate.
const OPENING_SECONDS: f64 = 1.0 / 6.0;

const CENTRE: Spot = (0.5, 0.5);

/// The heading from the middle of the stage to the pointer, in turns clockwise from the right.
fn heading_to(event: &PointerEvent) -> f64 {
    let stage = pointer::listener(event);
    let (x, y) = pointer::place_in(&stage, event);
    let [width, height] = [stage.client_width(), stage.client_height()].map(f64::from);
    (((y - CENTRE.1) * height).atan2((x - CENTRE.0) * width) / TAU).rem_euclid(1.0)
}

/// The sprite in the middle of a dial, with the target on its rim.
fn paint_turn(pen: &Pen, simulation: &Simulation, height: f64) {
    let radius = 0.4 * pen.size.0.min(pen.size.1);
    let towards = |turns: f64, share: f64| {
        let (sin, cos) = (turns * TAU).sin_cos();
        (
            CENTRE.0 + share * radius * cos / pen.size.0,
            CENTRE.1 + share * radius * sin / pen.size.1,
        )
    };
    let turns = simulation.sprite().0;
    let marks = Vec::from_iter((0..24).map(|mark| towards(f64::from(mark) / 24.0, 1.0)));
    pen.dots(&marks, 1.5, Ink::DIM);
    pen.dots(
        &[0.7, 0.85, 1.0].map(|share| towards(turns, share)),
        3.0,
        Ink::SPEED,
    );
    Sprite {
        turns,
        ..Sprite::new(CENTRE, height.min(0.8 * radius), Ink::SPEED)
    }
    .draw(pen);
    pen.ring(towards(simulation.target.0, 1.0), 0.2 * height, Ink::TEXT);
}

#[component]
pub fn FollowScene() -> impl IntoView {
    let (store, clock) = (use_store(), use_clock());
    let share = store.select(|page| page.lerp_share());
    let turns = store.select(|page| page.follow.follower.wrap().is_some());
    let opening = move || untrack(|| Simulation::new(&store.page().follow.follower));
    let (simulation, held) = (shared(opening()), StoredValue::new(None::<Spot>));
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
    Effect::new(move |turned: Option<bool>| {
        let (seconds, turns) = (clock.frame.get(), turns.get());
        if turned == Some(turns) {
            advance(seconds);
        } else {
            simulation.set(opening());
            advance(OPENING_SECONDS);
        }
        turns
    });
    let hold = move |spot: Option<Spot>| {
        held.set_value(spot);
        clock.busy.set(spot.is_some());
    };
    on_cleanup(move || clock.busy.set(false));
    let point = move |event: PointerEvent| {
        hold(Some(match turns.get_untracked() {
            true => (heading_to(&event), 0.0),
            false => pointer::place_in(&pointer::listener(&event), &event),
        }))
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
    let hint = store.select(|page| {
        let follower = &page.follow.follower;
        match (follower.wrap(), follower.max_speed()) {
            (Some(_), _) => Message::from(Key::TurnHint),
            (None, Some(_)) => Key::FollowHintUnits.with("width", rounded(units(follower), 3)),
            (None, None) => Key::FollowHint.into(),
        }
    });
    let hint = say(move || hint.get());
    let paint = move |pen: &Pen| {
        let (simulation, height) = (simulation.read(), StageSize::Large.sprite_height());
        if simulation.turns {
            return paint_turn(pen, &simulation, height);
        }
        Sprite::new(simulation.sprite(), height, Ink::SPEED).draw(pen);
        pen.ring(simulation.target, 0.2 * height, Ink::TEXT);
    };
    let lanes = move |title: Signal<String>, ink: Ink, places: fn(&Simulation) -> [f64; 3]| {
        let paint = move |pen: &Pen| {
            let simulation = simulation.read();
            // A heading takes every value, so its lane begins after the labels.
            let across = |x: f64| if simulation.turns { 0.18 + 0.78 * x } else { x };
            pen.bar(
                (across(simulation.target.0), 0.5),
                (1.0, pen.size.1),
                Ink::DIM,
                0.6,
            );
            for (lane, x) in (0..).zip(places(&simulation)) {
                let place = (across(x), (f64::from(lane) + 0.5) / 3.0);
                Sprite {
                    turns: if simulation.turns { x } else { 0.0 },
                    ..Sprite::new(place, (pen.size.1 / 3.8).min(24.0), ink)
                }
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
                    aria-label=hint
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
                {hint}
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
