use kankyu::Curve;
use kankyu::actions::Pose;
use leptos::ev::MouseEvent;
use leptos::prelude::*;

use super::canvas::{Canvas, StandIn};
use super::own_sprite::SpritePicker;
use crate::browser::pointer;
use crate::context::{t, use_clock, use_store};
use crate::draw::ink::Ink;
use crate::draw::pen::Pen;
use crate::draw::sprite::Sprite;
use crate::draw::stage::{GHOST_DROP, GHOST_HEIGHT, GHOST_OPACITY, StageSize};
use crate::locale::Key;
use crate::reactive::{derived, shared};
use crate::state::flight::Flight;

/// The path has a dot at each of this many equal times.
const TRAIL: u32 = 20;

/// The chosen motion beside a linear ghost. It loops with the clock until a click sends the sprite
/// somewhere, and again once the motion is changed.
#[component]
pub fn Stage(size: StageSize) -> impl IntoView {
    let (store, clock) = (use_store(), use_clock());
    let (motion, property) = (
        store.select(|page| page.motion().clone()),
        store.select(|page| page.property),
    );
    let ends = derived(move || size.ends(&motion.read().curve));
    let flight = move |from, to| {
        Flight::new(
            from,
            to,
            &motion.read().curve,
            motion.read().seconds(),
            property.get(),
        )
    };
    let looping = move || {
        let mut flight = flight(ends.get()[0], ends.get()[1]);
        flight.advance(clock.progress.get() * motion.read().seconds());
        flight
    };
    let sent = shared(None::<Flight>);
    Effect::new(move || {
        motion.track();
        property.track();
        sent.set(None);
        clock.busy.set(false);
    });
    Effect::new(move || {
        let seconds = clock.frame.get();
        if clock.busy.get_untracked()
            && !sent
                .write()
                .as_mut()
                .is_some_and(|flight| flight.advance(seconds))
        {
            clock.busy.set(false);
        }
    });
    on_cleanup(move || clock.busy.set(false));
    let send = move |event: MouseEvent| {
        let last = sent.write().take().unwrap_or_else(looping);
        // A key press has no place, so it sends the sprite to the other side.
        let to = if pointer::is_key_press(&event) {
            ends.get()[usize::from(last.to.0 < 0.5)]
        } else {
            pointer::place_in(&pointer::listener(&event), &event)
        };
        let [now, _] = last.poses();
        sent.set(Some(flight((now.x, now.y), to)));
        clock.busy.set(true);
    };
    let paint = move |pen: &Pen| match &*sent.read() {
        Some(flight) => paint_flight(pen, flight, &motion.read().curve, size),
        None => paint_flight(pen, &looping(), &motion.read().curve, size),
    };
    view! {
        <div class="staged">
            <button type="button" class="stage" data-testid="stage" aria-label=t(Key::StageHint) on:click=send>
                <StandIn class="ghost" />
                <StandIn />
                <Canvas paint />
            </button>
            <div class="caption">
                <span aria-hidden="true">{t(Key::StageHint)}</span>
                <SpritePicker />
            </div>
        </div>
    }
}

fn paint_flight(pen: &Pen, flight: &Flight, curve: &Curve, size: StageSize) {
    let (ink, height) = (Ink::of(curve), size.sprite_height());
    let place = |step| flight.place(curve.value(f64::from(step) / f64::from(TRAIL)));
    pen.ring(flight.to, 0.3 * height, Ink::DIM);
    pen.dots(&Vec::from_iter((0..=TRAIL).map(place)), height / 19.0, ink);
    let sprite = |pose: Pose, drop: f64, height: f64, ink: Ink| Sprite {
        turns: pose.rotation / 360.0,
        opacity: pose.opacity,
        ..Sprite::new(
            (pose.x, pose.y + drop / pen.size.1),
            height * pose.scale,
            ink,
        )
    };
    let [bird, ghost] = flight.poses();
    sprite(ghost, GHOST_DROP * height, GHOST_HEIGHT * height, Ink::DIM)
        .faded(GHOST_OPACITY * ghost.opacity)
        .draw(pen);
    sprite(bird, 0.0, height, ink).draw(pen);
}
