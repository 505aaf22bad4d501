use kankyu::matching::drawing;
use leptos::ev::PointerEvent;
use leptos::prelude::*;

use crate::browser::pointer;
use crate::components::canvas::Canvas;
use crate::context::use_store;
use crate::draw::ink::Ink;
use crate::draw::pen::Pen;
use crate::locale::Key;
use crate::reactive::shared;
use crate::state::place::Place;

/// A stroke keeps no more points than this.
const MAX_POINTS: usize = 4000;

/// Lies over the graph, and turns a stroke into the curve to match. A finger draws here in any
/// direction, so the page is scrolled from outside it.
#[component]
pub fn Pad() -> impl IntoView {
    let (store, stroke) = (use_store(), shared(Vec::<(f64, f64)>::new()));
    let add = move |event: &PointerEvent| {
        if stroke.read().len() < MAX_POINTS {
            stroke
                .write()
                .push(pointer::place_in(&pointer::listener(event), event));
        }
    };
    let begin = move |event: PointerEvent| {
        pointer::capture(&event);
        add(&event);
    };
    let extend = move |event: PointerEvent| {
        if !stroke.read().is_empty() {
            add(&event);
        }
    };
    let finish = move |_| {
        let points = Vec::from_iter(stroke.write().drain(..).map(|(x, y)| (x, -y)));
        if points.is_empty() {
            return;
        }
        store.try_edit(|page| {
            let drawn = drawing(&points)?;
            (page.target.duration, page.target.curve) = (Some(page.target.seconds()), drawn.curve);
            page.remark(
                Place::Target,
                drawn.tidied.then(|| Key::StrokeTidied.into()),
            );
            Ok(())
        });
    };
    view! {
        <div
            class="pad"
            on:pointerdown=begin
            on:pointermove=extend
            on:pointercancel=move |_| stroke.write().clear()
            on:lostpointercapture=finish
        >
            <Canvas paint=move |pen: &Pen| pen.stroke(&stroke.read(), Ink::nth(1)) />
        </div>
    }
}
