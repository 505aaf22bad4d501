use leptos::prelude::*;

use crate::context::{t, use_store};
use crate::locale::{Key, Message};
use crate::state::choices::View;
use crate::state::settings::Setting;

/// The value of an ARIA state, which unlike an HTML flag is written out when it is false.
pub fn aria(state: bool) -> &'static str {
    if state { "true" } else { "false" }
}

/// A button that shows the icon of its `class`, and is named by `label`.
#[component]
pub fn IconButton(class: &'static str, #[prop(into)] label: Message) -> impl IntoView {
    let label = t(label);
    view! { <button type="button" class=format!("icon {class}") aria-label=label title=label></button> }
}

/// A button that chooses one value of a setting, and is pressed while that is chosen.
#[component]
pub fn SettingButton<S: Setting>(value: S) -> impl IntoView {
    let store = use_store();
    let is_chosen = store.select(move |page| S::of(page) == value);
    view! {
        <button
            type="button"
            class="quiet"
            value=value.word()
            aria-pressed=move || aria(is_chosen.get())
            on:click=move |_| store.edit(|page| value.apply(page))
        >
            {t(value.title())}
        </button>
    }
}

/// Leaves a workbench for the view that it was opened from.
#[component]
pub fn BackButton(view: View, title: Key) -> impl IntoView {
    let store = use_store();
    view! {
        <button type="button" class="quiet leave" on:click=move |_| store.edit(|page| view.apply(page))>
            {t(title)}
        </button>
    }
}
