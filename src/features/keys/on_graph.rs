use kankyu::Curve;
use kankyu::input::rounded;
use kankyu::keys::{self, Field, Grip, Side};
use leptos::ev::{KeyboardEvent, MouseEvent};
use leptos::prelude::*;

use super::{add, change, remove};
use crate::browser::{self, elements, pointer};
use crate::components::buttons::aria;
use crate::components::drag_point::DragPoint;
use crate::context::{say, use_store};
use crate::draw::plot::Plot;
use crate::locale::Key;
use crate::reactive::{Derived, derived};
use crate::state::points::{self, Point};

const GRAIN: f64 = 0.001;

/// Of more points than this, which would only cover each other, an even spread is shown, with this
/// many `NEIGHBOURS` on each side of the chosen one.
const MAX_SPREAD: usize = 120;
const NEIGHBOURS: usize = 10;

fn handle(curve: &Curve, index: usize, side: Side) -> Option<Point> {
    keys::handle(&keys::of(curve)?, index, side)
}

/// The line from a key to each of its handles.
pub fn arms(curve: &Curve, index: usize) -> Vec<[Point; 2]> {
    let arm = |side| {
        Some([
            *points::points(curve).get(index)?,
            handle(curve, index, side)?,
        ])
    };
    [Side::In, Side::Out].into_iter().filter_map(arm).collect()
}

/// The chosen curve's points, and the handles of the one that is being edited.
#[component]
pub fn PointsOnGraph(plot: Derived<Plot>) -> impl IntoView {
    let store = use_store();
    let (curve, current) = (
        store.select(|page| page.curve().clone()),
        store.select(|page| page.point()),
    );
    let points = derived(move || points::points(&curve.read()));
    let in_units = store.select(|page| {
        [Field::Time, Field::Value]
            .map(|field| points::scale(page.motion(), field, page.unit.reader()))
    });
    let kinks = derived(move || {
        Vec::from_iter(
            keys::kinks(&curve.read())
                .into_iter()
                .map(|kink| kink.index),
        )
    });
    let point = move |index: usize| {
        let point = derived(move || points.read().get(index).copied().unwrap_or_default());
        let is_kink = derived(move || kinks.read().binary_search(&index).is_ok());
        let label = move || {
            let key = if is_kink.get() {
                Key::PointWithKink
            } else {
                Key::Point
            };
            let [time, value] = in_units
                .get()
                .map(|(zero, one)| move |share: f64| rounded(zero + (one - zero) * share, 7));
            key.with("number", index + 1)
                .with("time", time(point.get().0))
                .with("value", value(point.get().1))
        };
        let select = move |_| {
            // What was being typed belongs to the key that was chosen until now.
            elements::leave_field();
            store.edit(|page| page.browsing.keys.point = index);
        };
        let on_move = Callback::new(move |to: Point| {
            store.drag(|page| change(page, |curve, _| points::moved(curve, index, to)));
        });
        let press = move |event: KeyboardEvent| {
            match browser::keys::name(&event).as_str() {
                "Delete" | "Backspace" => remove(store),
                "PageUp" => store.edit(|page| page.browsing.keys.point = index.saturating_sub(1)),
                "PageDown" => store.edit(|page| page.browsing.keys.point = index + 1),
                _ => return,
            }
            event.prevent_default();
            elements::focus(".point[aria-pressed=true]");
        };
        view! {
            <DragPoint
                class="point"
                label=say(label)
                plot
                point=Signal::derive(move || point.get())
                grain=GRAIN
                on_move
                attr:data-kink=move || is_kink.get()
                attr:aria-pressed=move || aria(current.get() == index)
                attr:tabindex=move || if current.get() == index { "0" } else { "-1" }
                on:pointerdown=select
                on:keydown=press
            />
        }
    };
    let tangent = move |side: Side, name: Key| {
        let handle = derived(move || handle(&curve.read(), current.get(), side));
        let on_move = Callback::new(move |to: Point| {
            store.drag(|page| {
                let (is_broken, weighted) = (
                    page.browsing.keys.breaks_tangents,
                    page.browsing.keys.drags_weights,
                );
                change(page, |curve, index| {
                    let is_smooth = keys::of(curve)
                        .and_then(|keys| keys.get(index).copied())
                        .is_some_and(|key| key.in_slope == key.out_slope);
                    Ok(keys::drag_handle(
                        curve,
                        index,
                        side,
                        to,
                        Grip {
                            joined: is_smooth && !is_broken,
                            weighted,
                        },
                    )?)
                })
            });
        });
        view! {
            <DragPoint
                class="tangent"
                label=say(move || name.with("number", current.get() + 1))
                plot
                point=Signal::derive(move || handle.get().unwrap_or_default())
                grain=GRAIN
                on_move
                attr:hidden=move || handle.read().is_none()
            />
        }
    };
    let shown = move || {
        let (count, current) = (points.read().len(), current.get());
        (0..count).filter(move |index| {
            index % count.div_ceil(MAX_SPREAD) == 0
                || index.abs_diff(current) <= NEIGHBOURS
                || index + 1 == count
        })
    };
    let insert = move |event: MouseEvent| {
        add(
            store,
            pointer::place_in(&pointer::listener(&event), &event)
                .0
                .clamp(0.0, 1.0),
        )
    };
    view! {
        <div class="backdrop" on:dblclick=insert></div>
        <For each=shown key=|index| *index children=point />
        {tangent(Side::In, Key::InTangent)}
        {tangent(Side::Out, Key::OutTangent)}
    }
}
