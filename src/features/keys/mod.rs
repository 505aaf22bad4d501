//! Editing a curve point by point: on its graph, and in a panel beside it.

mod on_graph;
mod panel;

use kankyu::Curve;
use leptos::prelude::*;

use crate::browser::elements;
use crate::components::curve_graph::PointEditor;
use crate::context::{Store, t, use_store};
use crate::locale::Key;
use crate::state::page::Page;
use crate::state::place::Place;
use crate::state::{Outcome, points};
use on_graph::{PointsOnGraph, arms};
pub use panel::PointPanel;

pub const POINT_EDITOR: PointEditor = PointEditor {
    arms,
    handles: |plot| view! { <PointsOnGraph plot /> }.into_any(),
};

/// Changes the chosen curve at the point that is being edited.
fn change(page: &mut Page, changed: impl FnOnce(&Curve, usize) -> Outcome<Curve>) -> Outcome {
    let curve = changed(page.curve(), page.point())?;
    Place::Inspector.tune(page, curve)
}

fn add(store: Store, time: f64) {
    store.try_edit(|page| {
        let (curve, index) = points::with_point(page.curve(), (time * 1e4).round() / 1e4)?;
        page.browsing.keys.point = index;
        Place::Inspector.tune(page, curve)
    });
}

fn remove(store: Store) {
    store.try_edit(|page| change(page, points::without_point));
}

/// Turns the motion at `place` into keys, and says how near they come.
#[component]
pub fn EditAsKeys(place: Place) -> impl IntoView {
    let store = use_store();
    let convert = move |_| {
        store.try_edit(|page| page.edit_as_keys(place));
        elements::reveal(".graph");
    };
    view! {
        <button type="button" on:click=convert>
            {t(Key::EditAsKeys)}
        </button>
    }
}
