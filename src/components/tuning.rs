//! A row of controls for each thing that can be tuned on a curve.

use leptos::prelude::*;

use super::buttons::aria;
use super::dials::Dials;
use super::timing::TimingControls;
use crate::context::{t, use_store};
use crate::locale::Key;
use crate::reactive::derived;
use crate::state::choices::{Choice, SpringForm};
use crate::state::dial::Dial;
use crate::state::place::Place;
use crate::state::timing::Timed;

#[component]
pub fn Tuning(place: Place) -> impl IntoView {
    let store = use_store();
    let (curve, origin) = (
        store.select(move |page| place.motion(page).curve),
        store.select(move |page| place.origin(page)),
    );
    // The form that the user asked for holds until another curve is put here.
    let asked = RwSignal::new(None);
    let form = derived(move || {
        let own = SpringForm::of(&curve.read())?;
        if matches!(place, Place::Track(_)) {
            // By feel, its shape is apart from its time, which is the recipe's.
            return Some(SpringForm::Feel);
        }
        let asked = asked.get().filter(|(_, of)| *of == *origin.read());
        Some(asked.map_or(own, |(form, _): (SpringForm, _)| form))
    });
    let property = store.select(move |page| place.motion(page).effect.property);
    let dials = Signal::derive(move || {
        let curve = form
            .get()
            .and_then(|form| form.spell(&curve.read()))
            .unwrap_or_else(|| curve.get());
        let mut dials = Dial::of_curve(place, &curve);
        if place.is_whole() {
            dials.extend(Dial::of_offset(place, &curve, property.get()));
        }
        dials
    });
    let tab = move |choice: SpringForm| {
        view! {
            <button
                type="button"
                class="quiet"
                aria-pressed=move || aria(form.get() == Some(choice))
                disabled=move || choice.spell(&curve.read()).is_none()
                on:click=move |_| asked.set(Some((choice, origin.get())))
            >
                {t(choice.title())}
            </button>
        }
    };
    view! {
        <div class="tuning" data-testid="tuning">
            <div class="forms" hidden=move || form.read().is_none() || matches!(place, Place::Track(_))>
                {SpringForm::all().into_iter().map(tab).collect_view()}
            </div>
            <Dials dials />
        </div>
    }
}

/// The sliders of a lane or a segment, folded away until they are wanted. A lane has its own loop.
#[component]
pub fn FoldedTuning(place: Place) -> impl IntoView {
    let is_lane = matches!(place, Place::Lane(_));
    let has_controls = use_store()
        .select(move |page| is_lane || place.motion(page).curve.parameters().next().is_some());
    view! {
        <details hidden=move || !has_controls.get()>
            <summary>{t(Key::Tune)}</summary>
            <Tuning place />
            {is_lane.then(|| view! { <TimingControls timed=Timed::Motion(place) /> })}
        </details>
    }
}
