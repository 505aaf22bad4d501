//! The ways to give a curve a shape of one's own.

use kankyu::Motion;
use leptos::prelude::*;

use super::waiting::late_view;
use crate::browser::elements;
use crate::context::{say, t, use_store};
use crate::locale::Key;
use crate::reactive::Removable;
use crate::state::cards::is_own;
use crate::state::choices::View;
use crate::state::page::Page;
use crate::state::points::points;
use crate::state::settings::Setting;

/// Shown for a curve that has such a shape already.
#[component]
pub fn OwnCurve() -> impl IntoView {
    let store = use_store();
    let has_points = store.select(|page| !points(page.curve()).is_empty());
    let is_shown = store.select(move |page| is_own(page.curve()) || has_points.get());
    let is_formula = store.select(|page| page.curve().is_formula());
    let write = move |_| {
        store.try_edit(|page| {
            if !is_formula.get() {
                let curve = "formula".parse()?;
                page.take(page.as_chosen(Motion {
                    curve,
                    ..page.motion().clone()
                }));
            }
            View::Workbench.apply(page);
            Ok(())
        });
        elements::focus("[data-testid=formula]");
    };
    view! {
        <Show when=move || is_formula.get()>
            <Removable>{late_view(|features| (features.formula_notes)())}</Removable>
        </Show>
        <div class="line wraps" hidden=move || !is_shown.get()>
            <button type="button" on:click=write>
                {say(move || if is_formula.get() { Key::EditFormula } else { Key::WriteFormula }.into())}
            </button>
            <button
                type="button"
                hidden=move || !has_points.get()
                on:click=move |_| store.edit(|page| View::Workbench.apply(page))
            >
                {t(Key::EditPoints)}
            </button>
            <button type="button" on:click=move |_| store.edit(Page::find_nearest)>
                {t(Key::DrawCurve)}
            </button>
        </div>
    }
}
