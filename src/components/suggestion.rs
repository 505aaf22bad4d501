use leptos::prelude::*;

use crate::context::{t, use_store};
use crate::locale::Key;
use crate::state::choices::View;
use crate::state::settings::Setting;

/// A button that says what a view is for, and opens it.
#[component]
pub fn Suggestion(view: View) -> impl IntoView {
    let store = use_store();
    let title = match view {
        View::Timeline => Key::SuggestTimeline,
        View::Match => Key::SuggestMatch,
        _ => Key::SuggestRecipes,
    };
    view! {
        <button type="button" on:click=move |_| store.edit(|page| view.apply(page))>
            {t(title)}
        </button>
    }
}
