//! The times above the tracks, the markers, and the playhead across them.

use leptos::ev::PointerEvent;
use leptos::prelude::*;

use super::bar::Bar;
use super::rows::along;
use crate::browser::pointer;
use crate::components::canvas::Canvas;
use crate::context::{t, use_clock, use_store};
use crate::draw::ink::Ink;
use crate::draw::pen::Pen;
use crate::draw::plot::round_step;
use crate::locale::Key;
use crate::reactive::{Derived, Removable, derived};
use crate::state::choices::Unit;
use crate::state::timeline::Part;

/// About how many times a ruler names.
const TICKS: f64 = 4.0;

fn ticks(span: f64) -> impl Iterator<Item = f64> {
    let step = round_step(span / TICKS);
    (0..)
        .map(move |index| f64::from(index) * step)
        .take_while(move |it| *it < 0.9 * span)
}

/// A press on it scrubs. The keyboard has the transport for that.
#[component]
pub fn Ruler(span: Derived<f64>) -> impl IntoView {
    let (store, clock) = (use_store(), use_clock());
    let scrub = move |event: PointerEvent| {
        if event.buttons() == 1 {
            let share = pointer::place_in(&pointer::listener(&event), &event).0;
            clock.scrub(share * span.get() / store.page().timeline_seconds());
        }
    };
    let grab = move |event: PointerEvent| {
        pointer::capture(&event);
        scrub(event);
    };
    let tick = move |seconds: f64| {
        view! { <small style:left=along(seconds, span.get())>{t(Unit::Seconds.label(seconds))}</small> }
    };
    let markers = store.select(|page| {
        let all = (0..).zip(page.timeline.get().markers());
        Vec::from_iter(
            all.filter(|it| it.1.sequence == page.sequence())
                .map(|it| it.0),
        )
    });
    view! {
        <div class="ruler" aria-hidden="true" on:pointerdown=grab on:pointermove=scrub>
            {move || ticks(span.get()).map(tick).collect_view()}
        </div>
        <span class="property" hidden=move || markers.read().is_empty()>
            {t(Key::Markers)}
        </span>
        <div class="stretch markers" hidden=move || markers.read().is_empty()>
            <For each=move || markers.get() key=|index| *index let(index)>
                <Removable>
                    <MarkerBar index span />
                </Removable>
            </For>
        </div>
    }
}

#[component]
fn MarkerBar(index: usize, span: Derived<f64>) -> impl IntoView {
    let name = use_store()
        .select(move |page| Some(page.timeline.get().markers().get(index)?.name.clone()));
    view! {
        <Bar part=Part::Marker(index) span attr:title=move || name.get()>
            <code>{move || name.get()}</code>
        </Bar>
    }
}

#[component]
pub fn Playhead(span: Derived<f64>) -> impl IntoView {
    let (store, clock) = (use_store(), use_clock());
    let end = derived(move || store.staged().timeline_seconds());
    let paint = move |pen: &Pen| {
        let line = |seconds: f64, width, ink, opacity| {
            pen.bar(
                (seconds / span.get(), 0.5),
                (width, pen.size.1),
                ink,
                opacity,
            );
        };
        ticks(span.get()).for_each(|seconds| line(seconds, 1.0, Ink::DIM, 0.15));
        line(clock.progress.get() * end.get(), 1.5, Ink::TEXT, 0.8);
    };
    view! {
        <div class="playhead">
            <Canvas paint />
        </div>
    }
}
