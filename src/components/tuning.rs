//! A row of controls for each thing that can be tuned on a curve.

use leptos::prelude::*;

use super::buttons::aria;
use super::field::Field;
use super::menu::Menu;
use super::slider::Slider;
use crate::context::{say, t, use_store};
use crate::draw::plot::round_step;
use crate::locale::{Key, Message};
use crate::reactive::{Removable, derived};
use crate::state::choices::{Choice, SpringForm};
use crate::state::knob::Knob;
use crate::state::page::Page;
use crate::state::place::Place;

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
        let asked = asked.get().filter(|(_, of)| *of == *origin.read());
        Some(asked.map_or(own, |(form, _): (SpringForm, _)| form))
    });
    let knobs = move || {
        let curve = form
            .get()
            .and_then(|form| form.spell(&curve.read()))
            .unwrap_or_else(|| curve.get());
        Vec::from_iter(
            Knob::all(&curve)
                .into_iter()
                .map(|knob| (knob.key(&curve), knob, knob.help(&curve))),
        )
    };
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
            <div class="forms" hidden=move || form.read().is_none()>{SpringForm::all().into_iter().map(tab).collect_view()}</div>
            <For each=knobs key=|(key, ..)| key.clone() let((_, knob, help))>
                <Removable>
                    <KnobRow place knob help />
                </Removable>
            </For>
        </div>
    }
}

#[component]
fn KnobRow(place: Place, knob: Knob, help: Message) -> impl IntoView {
    let store = use_store();
    let (label, help) = (t(knob.name()), t(help));
    let text = store.select(move |page| knob.text(&place.motion(page)));
    let value = Signal::derive(move || text.get());
    let set =
        move |page: &mut Page, text: &str| place.tune(page, knob.set(&place.motion(page), text)?);
    let inputs = match knob.words() {
        [] => {
            let on_slide = Callback::new(move |text: String| {
                store.drag(|page| set(page, &text));
            });
            let on_commit =
                Callback::new(move |text: String| store.try_edit(|page| set(page, &text)));
            view! {
                <Slider label usual=knob.usual() step=knob.step(round_step) value on_slide />
                <Field class="number" label value on_commit />
            }
            .into_any()
        }
        words => {
            let options = Signal::stored(words.iter().map(|&word| (word, word.into())).collect());
            let on_pick = Callback::new(move |word: String| {
                store.try_edit(|page| set(page, &word));
            });
            view! { <Menu label options value on_pick /> }.into_any()
        }
    };
    let reset = move |_| {
        store.try_edit(|page| {
            place.tune(
                page,
                knob.reset(&place.motion(page).curve, &place.origin(page))?,
            )
        });
    };
    let reset_label = say(move || Key::Reset.with("name", knob.name()));
    view! {
        <div class="row">
            <b title=help>{label}</b>
            {inputs}
            <button type="button" class="icon reset quiet" aria-label=reset_label title=reset_label on:click=reset></button>
            <small>{help}</small>
        </div>
    }
}

/// The sliders of a lane or a segment, folded away until they are wanted.
#[component]
pub fn FoldedTuning(place: Place) -> impl IntoView {
    let has_knobs =
        use_store().select(move |page| place.motion(page).curve.parameters().next().is_some());
    view! {
        <details hidden=move || !has_knobs.get()>
            <summary>{t(Key::Tune)}</summary>
            <Tuning place />
        </details>
    }
}
