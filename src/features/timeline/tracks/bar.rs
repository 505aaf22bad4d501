//! A clip or a marker on the ruler, which a pointer drags and the keys move.

use leptos::ev::{KeyboardEvent, PointerEvent};
use leptos::prelude::*;

use super::drag::{Drag, Grip};
use super::rows::along;
use crate::browser::{elements, keys, pointer};
use crate::components::buttons::aria;
use crate::context::use_store;
use crate::reactive::{Derived, derived};
use crate::state::page::Page;
use crate::state::timeline::{Part, Selection};

/// A press that moves less than this many pixels is a click.
const SLACK: f64 = 3.0;

/// A press within this many pixels of a clip's end stretches it, as in the style sheet's `.clip::before`.
const GRIP_PIXELS: f64 = 12.0;

/// The starts and ends of the other parts of the sequence.
fn edges(page: &Page, own: Part) -> Vec<f64> {
    let (timeline, sequence) = (page.timeline.get(), page.sequence());
    let clips = (0..)
        .zip(timeline.clips())
        .filter(|it| it.1.sequence == sequence);
    let markers = (0..)
        .zip(timeline.markers())
        .filter(|it| it.1.sequence == sequence);
    let parts = (clips.map(|it| Part::Clip(it.0))).chain(markers.map(|it| Part::Marker(it.0)));
    let extents = parts
        .filter(|part| *part != own)
        .filter_map(|part| page.extent(part));
    extents.flat_map(|(start, end)| [start, end]).collect()
}

/// While it is dragged, only the stage and the bars follow. The edit is made when it is let go.
#[component]
pub fn Bar(part: Part, span: Derived<f64>, children: Children) -> impl IntoView {
    let store = use_store();
    let extent = derived(move || store.staged().extent(part).unwrap_or_default());
    let is_selected = store.select(move |page| page.browsing.selection.part == part);
    let drag_by = move |grip, edges, pixels_per_second| Drag {
        grip,
        extent: store.page().extent(part).unwrap_or_default(),
        frames_per_second: store.page().frames_per_second(),
        edges,
        pixels_per_second,
    };
    let select = move || {
        if !is_selected.get() {
            store.edit(|page| page.select(part));
        }
    };
    let (held, reached) = (
        StoredValue::new(None::<(i32, Drag)>),
        StoredValue::new(None),
    );
    let grab = move |event: PointerEvent| {
        // A field that is being typed in belongs to the part that is selected now.
        elements::leave_field();
        // Selecting it afresh makes the drag a stretch of its own.
        store.edit(|page| page.select(part));
        pointer::capture(&event);
        let bar = pointer::listener(&event);
        let width = f64::from(bar.client_width());
        let (x, reach) = (
            pointer::place_in(&bar, &event).0 * width,
            GRIP_PIXELS.min(width / 4.0),
        );
        let grip = match part {
            Part::Clip(_) if x < reach => Grip::Start,
            Part::Clip(_) if x > width - reach => Grip::End,
            _ => Grip::Whole,
        };
        let ruler = bar
            .parent_element()
            .map_or(1, |lane| lane.client_width().max(1));
        let drag = drag_by(
            grip,
            edges(&store.page(), part),
            f64::from(ruler) / span.get(),
        );
        held.set_value(Some((event.client_x(), drag)));
    };
    let follow = move |event: PointerEvent| {
        if let Some((from, drag)) = &*held.read_value()
            && let pixels = f64::from(event.client_x() - from)
            && (pixels.abs() >= SLACK || reached.get_value().is_some())
        {
            let extent = drag.extent_after(pixels / drag.pixels_per_second);
            reached.set_value(Some(extent));
            store.preview(&|page| page.set_extent(part, extent));
        }
    };
    let let_go = move |is_kept: bool| {
        held.try_set_value(None);
        store.end_preview();
        if let Some(extent) = reached
            .try_update_value(Option::take)
            .flatten()
            .filter(|_| is_kept)
        {
            store.try_edit(|page| page.set_extent(part, extent).map(|()| page.select(part)));
        }
    };
    let press = move |event: KeyboardEvent| {
        let nudge = |frames: f64| {
            let stretches = event.shift_key() && matches!(part, Part::Clip(_));
            let drag = drag_by(
                if stretches { Grip::End } else { Grip::Whole },
                Vec::new(),
                1.0,
            );
            store.try_edit(|page| {
                page.set_extent(part, drag.extent_after(frames / drag.frames_per_second))
            });
        };
        let step = |by: isize| {
            let bars = elements::all(".timed");
            let at = bars
                .iter()
                .position(|bar| **bar == pointer::listener(&event));
            let next = at.and_then(|at| bars.get(at.checked_add_signed(by)?));
            let _ = next.map(|bar| bar.focus());
        };
        match (keys::name(&event).as_str(), part) {
            ("ArrowLeft", _) => nudge(-1.0),
            ("ArrowRight", _) => nudge(1.0),
            ("ArrowUp", _) => step(-1),
            ("ArrowDown", _) => step(1),
            ("Escape", _) => let_go(false),
            ("Delete" | "Backspace", _) => {
                store.try_edit(|page| page.remove_part(part));
                elements::focus(".timed[aria-pressed=true]");
            }
            ("d", Part::Clip(index)) if event.ctrl_key() || event.meta_key() => {
                store.try_edit(|page| page.duplicate_clip(index));
                elements::focus(".timed[aria-pressed=true]");
            }
            _ => return,
        }
        event.prevent_default();
    };
    let is_clip = matches!(part, Part::Clip(_));
    // Tab stops at the selected bar, and the arrow keys reach the others.
    let is_tab_stop = store.select(move |page| match page.browsing.selection.part {
        selected @ (Part::Clip(_) | Part::Marker(_)) => selected == part,
        _ => Selection::of(page.timeline.get(), page.sequence()).part == part,
    });
    view! {
        <button
            type="button"
            class=if is_clip { "timed clip" } else { "timed marker" }
            data-testid=if is_clip { "clip" } else { "marker" }
            aria-pressed=move || aria(is_selected.get())
            tabindex=move || if is_tab_stop.get() { "0" } else { "-1" }
            style:left=move || along(extent.get().0, span.get())
            style:width=move || is_clip.then(|| along(extent.get().1 - extent.get().0, span.get()))
            on:pointerdown=grab
            on:pointermove=follow
            on:pointerup=move |_| let_go(true)
            on:pointercancel=move |_| let_go(false)
            on:focus=move |_| select()
            on:click=move |_| select()
            on:keydown=press
        >
            {children()}
        </button>
    }
}
