//! A row of controls for each thing that can be tuned on a curve.

use leptos::prelude::*;

use super::buttons::aria;
use super::dials::Dials;
use crate::context::{t, use_store};
use crate::state::choices::{Choice, SpringForm};
use crate::state::dial::Dial;
use crate::state::place::Place;

#[component]
pub fn Tuning(
    place: Place,
    /// Chooses some of the dials. Without it, it has them all.
    #[prop(default = |all| all)]
    part: fn(Vec<Dial>) -> Vec<Dial>,
) -> impl IntoView {
    let store = use_store();
    view! {
        <div class="tuning" data-testid="tuning">
            <Dials dials=Signal::derive(move || part(Dial::of_motion(place, &store.page()))) />
        </div>
    }
}

/// Chooses which parameters tune the motion at `place`, if it is a spring.
#[component]
pub fn SpringForms(place: Place) -> impl IntoView {
    let store = use_store();
    let form = store.select(move |page| page.spring_form(place));
    let tab = move |choice: SpringForm| {
        view! {
            <button
                type="button"
                class="quiet"
                aria-pressed=move || aria(form.get() == Some(choice))
                disabled=move || choice.spell(&place.motion(&store.page()).curve).is_none()
                on:click=move |_| store.edit(|page| page.browsing.spring_form = Some(choice))
            >
                {t(choice.title())}
            </button>
        }
    };
    view! {
        <div class="forms" hidden=move || form.read().is_none() || matches!(place, Place::Track(_))>
            {SpringForm::all().into_iter().map(tab).collect_view()}
        </div>
    }
}
