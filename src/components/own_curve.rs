//! The ways to give a curve a shape of one's own.

use leptos::prelude::*;

use crate::context::{t, use_store};
use crate::locale::Key;
use crate::state::cards::is_own;
use crate::state::choices::View;
use crate::state::page::Page;
use crate::state::points::points;
use crate::state::settings::Setting;

/// Shown for a curve that has such a shape already.
#[component]
pub fn OwnCurve() -> impl IntoView {
    let store = use_store();
    let is_shown = store.select(|page| is_own(page.curve()) || !points(page.curve()).is_empty());
    let way = move |title: Key, open: fn(&mut Page)| {
        view! {
            <button type="button" on:click=move |_| store.edit(open)>
                {t(title)}
            </button>
        }
    };
    view! {
        <div class="line wraps" hidden=move || !is_shown.get()>
            {way(Key::EditPoints, |page| View::Workbench.apply(page))}
            {way(Key::DrawCurve, Page::find_nearest)}
        </div>
    }
}
