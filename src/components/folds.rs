//! Parts that are folded away until they are wanted, and then stay as the user left them.

use leptos::prelude::*;

use super::buttons::aria;
use crate::context::{t, use_store};
use crate::reactive::Removable;
use crate::state::choices::{Choice, Fold};

#[component]
pub fn FoldButton(fold: Fold) -> impl IntoView {
    let store = use_store();
    view! {
        <button
            type="button"
            class="unfold"
            aria-expanded=move || aria(store.page().is_unfolded(fold))
            on:click=move |_| store.edit(|page| page.toggle(fold))
        >
            {t(fold.title())}
        </button>
    }
}

/// Has its children only while the fold is open.
#[component]
pub fn Folded(fold: Fold, children: ChildrenFn) -> impl IntoView {
    let is_open = use_store().select(move |page| page.is_unfolded(fold));
    let children = StoredValue::new(children);
    view! {
        <Show when=move || is_open.get()>
            <Removable>
                <div class="panel" data-fold=fold.word() tabindex="-1">
                    {children.read_value()()}
                </div>
            </Removable>
        </Show>
    }
}
