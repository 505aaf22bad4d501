use leptos::ev::{KeyboardEvent, PointerEvent};
use leptos::prelude::*;

use crate::browser::{keys, pointer};
use crate::context::use_store;
use crate::draw::plot::Plot;
use crate::reactive::{Derived, derived};
use crate::state::points::Point;

/// A press that moves less than this many pixels is a click, and leaves the point where it is.
const SLACK: i32 = 3;

/// A point over a graph, which a pointer drags and the arrow keys move.
#[component]
pub fn DragPoint(
    class: &'static str,
    label: Signal<String>,
    plot: Derived<Plot>,
    point: Signal<Point>,
    /// What a place is rounded to.
    grain: f64,
    /// Called throughout a drag, which is one step of the history.
    on_move: Callback<Point>,
) -> impl IntoView {
    let store = use_store();
    // The graph grows to keep the point inside it. The drag keeps the scale that it began with,
    // or the two would chase each other.
    let (scale, pressed_at) = (
        StoredValue::new(None::<Plot>),
        StoredValue::new(None::<(i32, i32)>),
    );
    let move_to = move |(t, height): Point| {
        let steps = (1.0 / grain).round();
        on_move.run((
            (t * steps).round() / steps,
            (height * steps).round() / steps,
        ));
    };
    let grab = move |event: PointerEvent| {
        pointer::capture(&event);
        scale.set_value(Some(plot.get()));
        pressed_at.set_value(Some((event.client_x(), event.client_y())));
    };
    let drag = move |event: PointerEvent| {
        let is_near = |(x, y): &(i32, i32)| {
            (event.client_x() - x)
                .abs()
                .max((event.client_y() - y).abs())
                < SLACK
        };
        pressed_at.set_value(pressed_at.get_value().filter(is_near));
        if let (None, Some(scale), Some(graph)) = (
            pressed_at.get_value(),
            &*scale.read_value(),
            pointer::listener(&event).parent_element(),
        ) {
            move_to(scale.point(pointer::place_in(&graph, &event)));
        }
    };
    let release = move |_| {
        scale.set_value(None);
        store.end_drag();
    };
    let nudge = move |event: KeyboardEvent| {
        let ((t, height), step) = (point.get(), if event.shift_key() { 0.1 } else { 0.01 });
        move_to(match keys::name(&event).as_str() {
            "ArrowLeft" => (t - step, height),
            "ArrowRight" => (t + step, height),
            "ArrowDown" => (t, height - step),
            "ArrowUp" => (t, height + step),
            _ => return,
        });
        store.end_drag();
        event.prevent_default();
    };
    let place = derived(move || {
        plot.read()
            .place(point.get().0.clamp(0.0, 1.0), point.get().1)
    });
    view! {
        <button
            type="button"
            class=format!("handle {class}")
            aria-label=label
            style:left=move || format!("{}%", 100.0 * place.get().0)
            style:top=move || format!("{}%", 100.0 * place.get().1.clamp(0.0, 1.0))
            on:pointerdown=grab
            on:pointermove=drag
            on:lostpointercapture=release
            on:keydown=nudge
        ></button>
    }
}
