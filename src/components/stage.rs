use kankyu::Curve;
use leptos::ev::MouseEvent;
use leptos::prelude::*;

use super::canvas::{Canvas, StandIn};
use super::own_sprite::SpritePicker;
use super::pose;
use crate::browser::pointer;
use crate::context::{say, use_clock, use_store};
use crate::draw::ink::Ink;
use crate::draw::pen::Pen;
use crate::draw::sprite::Sprite;
use crate::draw::stage::{GHOST_DROP, GHOST_HEIGHT, GHOST_OPACITY, StageSize};
use crate::locale::Key;
use crate::reactive::{derived, shared};
use crate::state::choices::{Axis, Property};
use crate::state::flight::Flight;
use crate::state::page::Page;

/// The path has a dot at each of this many equal times.
const TRAIL: u32 = 20;

/// The chosen motion beside a linear ghost. It plays with the clock until a click sends the sprite
/// somewhere, and again once the motion is changed.
#[component]
pub fn Stage(size: StageSize) -> impl IntoView {
    let (store, clock) = (use_store(), use_clock());
    let motion = store.select(|page| page.motion().clone());
    let (ends, axes) = (
        derived(move || size.ends(&motion.read().curve)),
        derived(move || motion.read().curve.axes()),
    );
    let sent = shared(None::<Flight>);
    let flight = move || {
        sent.get()
            .unwrap_or_else(|| Flight::new(ends.get(), clock.progress.get()))
    };
    Effect::new(move || {
        motion.track();
        clock.playing.track();
        sent.set(None);
        clock.busy.set(false);
    });
    Effect::new(move || {
        let seconds = clock.frame.get();
        if clock.busy.get_untracked()
            && !sent
                .write()
                .as_mut()
                .is_some_and(|flight| flight.advance(&motion.get_untracked(), seconds))
        {
            clock.busy.set(false);
        }
    });
    on_cleanup(move || clock.busy.set(false));
    let send = move |event: MouseEvent| {
        let (last, curve) = (flight(), motion.get().curve);
        // A key press has no place, so it sends the sprite to the other side.
        let to = if pointer::is_key_press(&event) {
            ends.get()[usize::from(last.to.0 < 0.5)]
        } else {
            pointer::place_in(&pointer::listener(&event), &event)
        };
        let from = if curve.is_offset() {
            to
        } else {
            last.place(curve.value(last.progress))
        };
        sent.set(Some(Flight::new([from, to], 0.0)));
        clock.busy.set(true);
    };
    let paint = move |pen: &Pen| match store.page() {
        page if page.curve().is_offset() => {
            paint_offset(pen, &flight(), &page, axes.read().as_ref(), size)
        }
        page => paint_trip(pen, &flight(), &page, size),
    };
    let hint = say(move || {
        if motion.read().curve.is_offset() {
            Key::StageHintOffset
        } else {
            Key::StageHint
        }
        .into()
    });
    view! {
        <div class="staged">
            <button type="button" class="stage" data-testid="stage" aria-label=hint on:click=send>
                <StandIn class="ghost" />
                <StandIn />
                <Canvas paint />
            </button>
            <div class="caption">
                <span aria-hidden="true">{hint}</span>
                <SpritePicker />
            </div>
        </div>
    }
}

fn paint_trip(pen: &Pen, flight: &Flight, page: &Page, size: StageSize) {
    let (curve, height) = (page.curve(), size.sprite_height());
    let place = |step| flight.place(curve.value(f64::from(step) / f64::from(TRAIL)));
    pen.ring(flight.to, 0.3 * height, Ink::DIM);
    pen.dots(
        &Vec::from_iter((0..=TRAIL).map(place)),
        height / 19.0,
        Ink::of(curve),
    );
    let (x, y) = flight.place(flight.progress);
    let ghost = Sprite::new(
        (x, y + GHOST_DROP * height / pen.size.1),
        GHOST_HEIGHT * height,
        Ink::DIM,
    )
    .faded(GHOST_OPACITY);
    pose::eased(ghost, page.property, flight.progress).draw(pen);
    let value = curve.value(flight.progress);
    pose::eased(
        Sprite::new(flight.place(value), height, Ink::of(curve)),
        page.property,
        value,
    )
    .draw(pen);
}

/// The ghost stands where the sprite begins and ends. A shake has `axes`, for x, y and roll.
fn paint_offset(
    pen: &Pen,
    flight: &Flight,
    page: &Page,
    axes: Option<&[Curve; 3]>,
    size: StageSize,
) {
    let (curve, t, strength) = (page.curve(), flight.progress, page.offset_strength());
    let rest = Sprite::new(flight.from, size.sprite_height(), Ink::of(curve));
    let mut sprite = pose::offset(rest, page.property, strength * curve.value(t));
    if page.property == Property::Move {
        let [right, up, roll] = match (axes, page.axis) {
            (Some(axes), _) => axes.each_ref().map(|axis| axis.value(t)),
            (None, Axis::X) => [curve.value(t), 0.0, 0.0],
            (None, Axis::Y) => [0.0, curve.value(t), 0.0],
        };
        sprite.place = (
            rest.place.0 + strength * right / pen.size.0,
            rest.place.1 - strength * up / pen.size.1,
        );
        sprite.turns = roll * page.roll.unwrap_or(0.0) / 360.0;
        Sprite {
            ink: Ink::DIM,
            ..rest
        }
        .faded(0.5 * GHOST_OPACITY)
        .draw(pen);
    }
    sprite.draw(pen);
}
