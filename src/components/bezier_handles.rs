use leptos::prelude::*;

use super::drag_point::DragPoint;
use crate::context::{say, use_store};
use crate::draw::plot::Plot;
use crate::locale::Key;
use crate::reactive::Derived;
use crate::state::place::Place;
use crate::state::points::Point;

/// The parameters that place each handle.
pub const HANDLES: [[&str; 2]; 2] = [["x1", "y1"], ["x2", "y2"]];

/// One handle of the chosen Bézier, laid over its graph.
#[component]
pub fn BezierHandle(names: [&'static str; 2], plot: Derived<Plot>) -> impl IntoView {
    let (store, [x, y]) = (use_store(), names);
    let point = Signal::derive(move || {
        let page = store.page();
        (
            page.curve().get(x).unwrap_or(0.0),
            page.curve().get(y).unwrap_or(0.0),
        )
    });
    let on_move = Callback::new(move |(t, height): Point| {
        store.drag(|page| {
            let moved = page.curve().with(x, t.clamp(0.0, 1.0))?;
            Place::Inspector.tune(page, moved.with(y, height.clamp(-100.0, 100.0))?)
        });
    });
    let label = say(move || {
        Key::Handle
            .with("x", x)
            .with("t", point.get().0)
            .with("y", y)
            .with("height", point.get().1)
    });
    view! { <DragPoint class="tangent" label plot point grain=0.01 on_move /> }
}
