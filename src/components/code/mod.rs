//! The code panel.

pub mod downloads;
pub mod listing;
mod options;

use leptos::prelude::*;

use super::buttons::SettingButton;
use super::copy::CopyButton;
use super::menu::SettingMenu;
use super::waiting::Waiting;
use crate::browser::{clipboard, elements};
use crate::context::{say, t, use_late, use_store};
use crate::figures::percent;
use crate::locale::{Key, Message};
use crate::reactive::{Derived, derived};
use crate::state::choices::Choice;
use crate::state::code::Code;
use crate::state::export::{Subject, Target};
use listing::Listing;
use options::CodeOptions;

/// This many targets are tabs; the rest are in a menu.
const TABS: usize = 3;

pub fn use_code(subject: Subject) -> Derived<Code> {
    let request = use_store().select(move |page| page.code_request(subject));
    let late = use_late();
    derived(move || {
        let request = request.read();
        let written = || Some((late.features.get()?.code)(&request));
        request.plain().or_else(written).unwrap_or(Code {
            pending: Some(Key::Loading.into()),
            ..Code::default()
        })
    })
}

#[component]
pub fn CodePanel(subject: Subject, code: Derived<Code>) -> impl IntoView {
    let store = use_store();
    let mut tabs = Target::all();
    let mut others = tabs.split_off(TABS);
    others.retain(|target| target.serves(subject));
    let select = move |()| {
        store.edit(|page| page.browsing.sheet_open = true);
        elements::first("[data-testid=snippet]").and_then(|listing| clipboard::select(&listing));
        store.tell(Key::CodeNotCopied);
    };
    let error = derived(move || {
        let code = code.read();
        let error = (code.approximation.as_ref())
            .map(|found| Key::Approximates.with("error", percent(found.error)));
        let notes = Vec::from_iter(code.note.clone().into_iter().chain(error));
        (!notes.is_empty()).then_some(Message::Sentences(notes))
    });
    view! {
        <section class="code" aria-label=t(Key::Code)>
            <div class="bar">
                {tabs.into_iter().map(|value| view! { <SettingButton value /> }).collect_view()}
                <SettingMenu label=Key::MoreTargets options=others heading=Key::More />
                <CopyButton
                    class="primary"
                    title=Key::Copy
                    text=Signal::derive(move || code.read().text.clone())
                    on_refusal=Callback::new(select)
                    attr:data-testid="copy"
                    attr:disabled=move || code.read().text.is_empty()
                />
            </div>
            <Show when=move || code.read().pending.is_some()>
                <Waiting progress=derived(move || code.read().pending.clone()) />
            </Show>
            <Listing code />
            <p class="hint" hidden=move || error.read().is_none()>
                {say(move || error.get().unwrap_or("".into()))}
            </p>
            <CodeOptions subject code />
        </section>
    }
}
