use kankyu::input::rounded;
use leptos::prelude::*;

use super::buttons::{IconButton, aria};
use super::duration::TimeReading;
use super::field::Field;
use super::menu::Menu;
use super::slider::Slider;
use crate::context::{t, use_store};
use crate::draw::plot::round_step;
use crate::locale::{Key, Message};
use crate::reactive::Removable;
use crate::state::dial::Dial;
use crate::state::knob::Control;
use crate::state::page::Page;

/// About how many steps a slider has over its usual span.
const STEPS: f64 = 600.0;

/// A name as it starts a line.
pub fn capitalised(name: &str) -> String {
    let mut letters = name.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(letters).collect()
}

/// A row of controls for each dial. A row outlasts a change of its value.
#[component]
pub fn Dials(dials: Signal<Vec<Dial>>) -> impl IntoView {
    view! {
        <For each=move || dials.get() key=Dial::key let(dial)>
            <Removable>
                <DialRow dial dials />
            </Removable>
        </For>
    }
}

#[component]
fn DialRow(dial: Dial, dials: Signal<Vec<Dial>>) -> impl IntoView {
    let (store, label, unit) = (use_store(), t(dial.name.clone()), dial.unit.clone());
    let (help, reset_label) = (
        dial.help.clone(),
        Key::Reset.with("name", dial.name.clone()),
    );
    let (control, duration_of) = (dial.control, dial.duration_of);
    let is_users_own = matches!(dial.name, Message::Verbatim(_));
    let shown_name = move || match is_users_own {
        true => label.get(),
        false => capitalised(&label.read()),
    };
    let dial = StoredValue::new(dial);
    let text = store.select(move |page| (dial.read_value().read)(page));
    let is_changed = store.select(move |page| dial.read_value().is_changed(page));
    let value = Signal::derive(move || text.get());
    let set = move |page: &mut Page, text: Option<&str>| (dial.get_value().write)(page, text);
    let commit = move |text: Option<&str>| store.try_edit(|page| set(page, text));
    let field = move || {
        let on_commit = Callback::new(move |text: String| commit(Some(&text)));
        let field = move || view! { <Field class="number" label value on_commit /> };
        match duration_of {
            Some(place) => view! { <TimeReading place>{field()}</TimeReading> }.into_any(),
            None => field().into_any(),
        }
    };
    let inputs = match control {
        Control::Slider(usual, step) => {
            // The usual values of a formula's number depend on what it is.
            let scale = Callback::new(move |()| {
                let present = dials
                    .get_untracked()
                    .into_iter()
                    .find(|it| it.key() == dial.read_value().key());
                let (usual, step) = match present.map(|it| it.control) {
                    Some(Control::Slider(usual, step)) => (usual, step),
                    _ => (usual, step),
                };
                let round = || rounded(round_step((usual.1 - usual.0) / STEPS), 2);
                (usual, step.unwrap_or_else(round))
            });
            let on_slide = Callback::new(move |text: String| {
                store.drag(|page| set(page, Some(&text)));
            });
            view! {
                <Slider label scale value on_slide />
                {field()}
            }
            .into_any()
        }
        Control::Field => field(),
        Control::Menu(words) => {
            let options = Vec::from_iter(words.iter().map(|&word| (word, word.into())));
            let on_pick = Callback::new(move |word: String| {
                commit(Some(&word));
            });
            view! { <Menu label options value on_pick /> }.into_any()
        }
        Control::Switch => {
            let is_on = move || value.read().parse() == Ok(true);
            let flip = move |_| {
                commit(Some(&(!is_on()).to_string()));
            };
            view! {
                <button
                    type="button"
                    role="switch"
                    aria-label=label
                    aria-checked=move || aria(is_on())
                    on:click=flip
                ></button>
            }
            .into_any()
        }
    };
    let reset = move |_| {
        commit(None);
    };
    view! {
        <div class="row" tabindex="-1">
            // A tap on the name gives it the focus, which shows the help.
            <b tabindex="-1">{shown_name}</b>
            {inputs}
            {unit.map(|unit| view! { <span class="unit">{t(unit)}</span> })}
            <IconButton
                class="reset quiet"
                label=reset_label
                attr:hidden=move || !is_changed.get() || control == Control::Switch
                on:click=reset
            />
            <small>{t(help)}</small>
        </div>
    }
}
