use leptos::prelude::*;

use super::field::Field;
use crate::context::{t, use_store};
use crate::locale::Key;
use crate::state::link::LinkKey;

/// The values that the chosen curve's 0 and 1 stand for.
#[component]
pub fn RangeControls() -> impl IntoView {
    let store = use_store();
    let range = store.select(|page| page.motion().range());
    let end = move |title: Key, key: LinkKey, usual: fn((f64, f64)) -> f64| {
        let value = Signal::derive(move || store.page().values(key).concat());
        let on_commit =
            Callback::new(move |text: String| store.try_edit(|page| page.set(key, &[&text])));
        view! {
            <label>
                {t(title)}
                <Field
                    class="number"
                    label=t(title)
                    value
                    on_commit
                    attr:placeholder=move || usual(range.get()).to_string()
                />
            </label>
        }
    };
    view! {
        <div class="line wraps range" title=t(Key::RangeHelp)>
            {end(Key::FromValue, LinkKey::FromValue, |range| range.0)}
            {end(Key::ToValue, LinkKey::ToValue, |range| range.1)}
        </div>
    }
}
