use leptos::ev::{KeyboardEvent, PointerEvent};
use leptos::prelude::*;

use crate::browser::{keys, pointer};
use crate::context::{say, use_store};
use crate::draw::plot::Plot;
use crate::locale::Key;
use crate::reactive::Derived;
use crate::state::place::Place;

/// The parameters that place each handle.
pub const HANDLES: [[&str; 2]; 2] = [["x1", "y1"], ["x2", "y2"]];

/// One handle of the chosen Bézier, laid over its graph.
#[component]
pub fn BezierHandle(names: [&'static str; 2], plot: Derived<Plot>) -> impl IntoView {
    let (store, [x, y]) = (use_store(), names);
    let point = store.select(move |page| {
        (
            page.curve().get(x).unwrap_or(0.0),
            page.curve().get(y).unwrap_or(0.0),
        )
    });
    // The graph grows to keep the handle inside it. The drag keeps the scale that it began with,
    // or the two would chase each other.
    let scale = StoredValue::new(None::<Plot>);
    let move_to = move |(t, height): (f64, f64)| {
        let snapped = |value: f64| (value * 100.0).round() / 100.0;
        store.drag(|page| {
            let moved = page.curve().with(x, snapped(t.clamp(0.0, 1.0)))?;
            Place::Inspector.tune(page, moved.with(y, snapped(height.clamp(-100.0, 100.0)))?)
        });
    };
    let grab = move |event: PointerEvent| {
        pointer::capture(&event);
        scale.set_value(Some(plot.get()));
    };
    let drag = move |event: PointerEvent| {
        if let (Some(scale), Some(graph)) = (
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
    let label = move || {
        Key::Handle
            .with("x", x)
            .with("t", point.get().0)
            .with("y", y)
            .with("height", point.get().1)
    };
    let place = move || plot.read().place(point.get().0, point.get().1);
    view! {
        <button
            type="button"
            class="handle"
            aria-label=say(label)
            style:left=move || format!("{}%", 100.0 * place().0)
            style:top=move || format!("{}%", 100.0 * place().1)
            on:pointerdown=grab
            on:pointermove=drag
            on:lostpointercapture=release
            on:keydown=nudge
        ></button>
    }
}
