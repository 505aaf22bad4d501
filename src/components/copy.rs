use leptos::prelude::*;
use leptos::task::spawn_local;
use leptos_use_timeout_fn::use_timeout_fn;

use crate::browser::clipboard;
use crate::context::{say, use_store};
use crate::locale::Key;

const CONFIRMATION_MILLISECONDS: f64 = 1500.0;

/// A button that copies, and says only what really happened.
#[component]
pub fn CopyButton(
    class: &'static str,
    title: Key,
    text: Signal<String>,
    /// Gives the user another way when the browser will not copy.
    on_refusal: Callback<()>,
) -> impl IntoView {
    let confirmation = use_timeout_fn(|()| {}, CONFIRMATION_MILLISECONDS);
    let (is_copied, confirm) = (confirmation.is_pending, Callback::new(confirmation.start));
    let copy = move |_| {
        let copying = clipboard::copy(&text.get());
        spawn_local(async move {
            if copying.await { confirm } else { on_refusal }.try_run(());
        });
    };
    view! {
        <button type="button" class=class class:copied=is_copied aria-live="polite" on:click=copy>
            <span>{say(move || if is_copied.get() { Key::Copied } else { title }.into())}</span>
        </button>
    }
}

/// Copies an engine's call, which stands beside it.
#[component]
pub fn CopyCall(text: Signal<String>) -> impl IntoView {
    let store = use_store();
    view! {
        <CopyButton
            class="link"
            title=Key::CopyCall
            text
            on_refusal=Callback::new(move |()| store.tell(Key::CallNotCopied))
        />
    }
}
