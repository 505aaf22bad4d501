use kankyu::{Axis, Curve, Motion, Property};
use leptos::ev::MouseEvent;
use leptos::prelude::*;

use super::canvas::{Canvas, StandIn};
use super::own_sprite::SpritePicker;
use super::pose;
use crate::browser::pointer;
use crate::context::{say, use_clock, use_display, use_store};
use crate::draw::ink::Ink;
use crate::draw::pen::Pen;
use crate::draw::sprite::Sprite;
use crate::draw::stage::{GHOST_DROP, GHOST_HEIGHT, GHOST_OPACITY, StageSize};
use crate::locale::Key;
use crate::reactive::{derived, shared};
use crate::state::flight::Flight;

/// The path has a dot at each of this many equal times.
const TRAIL: u32 = 20;

/// The chosen motion beside a linear ghost. It plays with the clock until a click sends the sprite
/// somewhere, and again once the motion is changed.
#[component]
pub fn Stage(size: StageSize) -> impl IntoView {
    let (store, clock) = (use_store(), use_clock());
    let motion = store.select(|page| page.motion().clone());
    let (ends, axes) = (
        derived(move || size.ends(&motion.read())),
        derived(move || motion.read().curve.axes()),
    );
    let sent = shared(None::<Flight>);
    let flight = move || {
        sent.get()
            .unwrap_or_else(|| Flight::new(ends.get(), clock.phase()))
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
            last.place(last.phase.share(&curve))
        };
        sent.set(Some(Flight::new([from, to], Default::default())));
        clock.busy.set(true);
    };
    let paint = move |pen: &Pen| match &*motion.read() {
        motion if motion.curve.is_offset() => {
            paint_offset(pen, &flight(), motion, axes.read().as_ref(), size)
        }
        motion => paint_trip(pen, &flight(), motion, size),
    };
    let hint = use_hint();
    view! {
        <div class="staged">
            <button type="button" class="stage" data-testid="stage" aria-label=hint title=hint on:click=send>
                <StandIn class="ghost" />
                <StandIn />
                <Canvas paint />
            </button>
        </div>
    }
}

fn use_hint() -> Signal<String> {
    let (is_offset, display) = (
        use_store().select(|page| page.curve().is_offset()),
        use_display(),
    );
    say(move || {
        display.hint(match is_offset.get() {
            true => Key::StageHintOffset,
            false => Key::StageHint,
        })
    })
}

/// What can be done with the stage.
#[component]
pub fn StageCaption() -> impl IntoView {
    view! {
        <div class="caption">
            <span aria-hidden="true">{use_hint()}</span>
            <SpritePicker />
        </div>
    }
}

fn paint_trip(pen: &Pen, flight: &Flight, motion: &Motion, size: StageSize) {
    let (curve, effect, height) = (&motion.curve, &motion.effect, size.sprite_height());
    let place = |step| flight.place(curve.value(f64::from(step) / f64::from(TRAIL)));
    pen.ring(flight.to, 0.3 * height, Ink::DIM);
    pen.dots(
        &Vec::from_iter((0..=TRAIL).map(place)),
        height / 19.0,
        Ink::of(curve),
    );
    let evenly = match flight.phase.is_mirrored {
        true => 1.0 - flight.phase.progress,
        false => flight.phase.progress,
    };
    // The ghost keeps clear of the sprite's path.
    let ((x, y), gap) = (flight.place(evenly), GHOST_DROP * height);
    let beside = match flight.from.0 == flight.to.0 {
        true => (x + 1.5 * gap / pen.size.0, y),
        false => (x, y + gap / pen.size.1),
    };
    let ghost = Sprite::new(beside, GHOST_HEIGHT * height, Ink::DIM).faded(GHOST_OPACITY);
    pose::posed(ghost, curve, effect, evenly).draw(pen);
    let share = flight.phase.share(curve);
    let sprite = Sprite::new(flight.place(share), height, Ink::of(curve));
    pose::posed(sprite, curve, effect, share).draw(pen);
}

/// The ghost stands where the sprite begins and ends. A shake has `axes`, for x, y and roll.
fn paint_offset(
    pen: &Pen,
    flight: &Flight,
    motion: &Motion,
    axes: Option<&[Curve; 3]>,
    size: StageSize,
) {
    let (curve, effect, share) = (
        &motion.curve,
        &motion.effect,
        flight.phase.share(&motion.curve),
    );
    let rest = Sprite::new(flight.from, size.sprite_height(), Ink::of(curve));
    let mut sprite = pose::posed(rest, curve, effect, share);
    if effect.property == Property::Move {
        let [right, up, roll] = match (axes, effect.axis) {
            (Some(axes), _) => axes.each_ref().map(|axis| flight.phase.share(axis)),
            (None, Axis::X) => [share, 0.0, 0.0],
            (None, Axis::Y) => [0.0, share, 0.0],
        };
        let strength = effect.offset_strength();
        sprite.place = (
            rest.place.0 + strength * right / pen.size.0,
            rest.place.1 - strength * up / pen.size.1,
        );
        sprite.turns = roll * effect.roll.unwrap_or(0.0) / 360.0;
        let ghost = Sprite {
            ink: Ink::DIM,
            ..rest
        };
        ghost.faded(0.5 * GHOST_OPACITY).draw(pen);
    }
    sprite.draw(pen);
}
