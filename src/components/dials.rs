use kankyu::input::rounded;
use leptos::prelude::*;

use super::field::Field;
use super::menu::Menu;
use super::slider::Slider;
use crate::context::{t, use_store};
use crate::draw::plot::round_step;
use crate::locale::Key;
use crate::reactive::Removable;
use crate::state::dial::Dial;
use crate::state::page::Page;

/// About how many steps a slider has over its usual span.
const STEPS: f64 = 600.0;

/// A row of controls for each dial. A row outlasts a change of its value.
#[component]
pub fn Dials(dials: Signal<Vec<Dial>>) -> impl IntoView {
    view! {
        <For each=move || dials.get() key=Dial::key let(dial)>
            <Removable>
                <DialRow dial />
            </Removable>
        </For>
    }
}

#[component]
fn DialRow(dial: Dial) -> impl IntoView {
    let Dial {
        name,
        help,
        usual,
        step,
        words,
        read,
        write,
    } = dial;
    let (store, label, help, reset_label) = (
        use_store(),
        t(name.clone()),
        t(help),
        t(Key::Reset.with("name", name)),
    );
    let (text, write) = (
        store.select(move |page| read(page)),
        StoredValue::new(write),
    );
    let value = Signal::derive(move || text.get());
    let set = move |page: &mut Page, text: Option<&str>| write.get_value()(page, text);
    let commit = move |text: Option<&str>| store.try_edit(|page| set(page, text));
    let inputs = if words.is_empty() {
        let step = step.unwrap_or_else(|| rounded(round_step((usual.1 - usual.0) / STEPS), 2));
        let on_slide = Callback::new(move |text: String| {
            store.drag(|page| set(page, Some(&text)));
        });
        view! {
            <Slider label usual step value on_slide />
            <Field class="number" label value on_commit=Callback::new(move |text: String| commit(Some(&text))) />
        }
        .into_any()
    } else {
        let options = Vec::from_iter(words.iter().map(|&word| (word, word.into())));
        let on_pick = Callback::new(move |word: String| {
            commit(Some(&word));
        });
        view! { <Menu label options value on_pick /> }.into_any()
    };
    let reset = move |_| {
        commit(None);
    };
    view! {
        <div class="row">
            <b title=help>{label}</b>
            {inputs}
            <button
                type="button"
                class="icon reset quiet"
                aria-label=reset_label
                title=reset_label
                on:click=reset
            ></button>
            <small>{help}</small>
        </div>
    }
}
