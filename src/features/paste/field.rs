//! Choosing a curve by typing its name.

use leptos::prelude::*;

use crate::components::field::Field;
use crate::context::{t, use_store};
use crate::locale::Message;
use crate::state::cards;
use crate::state::place::Place;

/// The names that curve fields suggest. A view has it once.
#[component]
pub fn CurveNames() -> impl IntoView {
    let option = |entry: &kankyu::Entry| view! { <option value=entry.curve.to_string()></option> };
    view! { <datalist id="curves">{cards::catalogue().iter().map(option).collect_view()}</datalist> }
}

#[component]
pub fn CurveField(#[prop(into)] label: Message, place: Place) -> impl IntoView {
    let store = use_store();
    let value = Signal::derive(move || place.motion(&store.page()).curve.to_string());
    let on_commit = Callback::new(move |text: String| {
        store.try_telling(|page| {
            let (motion, told) = page.interpret(&text)?;
            place.replace(page, motion).map(|()| told)
        })
    });
    view! { <Field class="curve-text" label=t(label) value on_commit attr:list="curves" /> }
}
