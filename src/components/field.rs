use leptos::prelude::*;

use crate::context::use_store;
use crate::reactive::derived;

/// A text field that hands over its text on Enter or on leaving. Text that is refused stays in the
/// field, marked, for as long as the refusal is shown.
#[component]
pub fn Field(
    class: &'static str,
    label: Signal<String>,
    value: Signal<String>,
    /// Says whether it took the text.
    on_commit: Callback<String, bool>,
) -> impl IntoView {
    let store = use_store();
    // Only a change of this very value may replace what is being typed.
    let value = derived(move || value.get());
    let (refused, is_typing) = (RwSignal::new(None::<String>), RwSignal::new(false));
    Effect::new(move || {
        if refused.read().is_some() && store.alert.read().is_none() {
            refused.set(None);
        }
    });
    let commit = move |event| {
        let text = event_target_value(&event);
        // A field can be left by being removed.
        if let Some(is_taken) = on_commit.try_run(text.clone()) {
            refused.set((!is_taken).then_some(text));
            is_typing.set(false);
        }
    };
    view! {
        <input
            type="text"
            class=class
            aria-label=label
            autocomplete="off"
            autocapitalize="off"
            spellcheck="false"
            value=value.get_untracked()
            prop:value=move || refused.get().unwrap_or_else(|| value.get())
            aria-invalid=move || refused.read().is_some().then_some("true")
            data-typing=move || is_typing.get()
            on:input=move |_| is_typing.set(true)
            on:change=commit
        />
    }
}
