//! The code panel.

pub mod downloads;
mod listing;
mod options;

use kankyu_snippets::Language;
use leptos::prelude::*;

use super::buttons::aria;
use super::copy::CopyButton;
use super::menu::{Menu, on_choice, options_of};
use super::waiting::Waiting;
use crate::browser::{clipboard, elements};
use crate::context::{say, t, use_late, use_store};
use crate::figures::percent;
use crate::locale::{Key, Message};
use crate::reactive::{Derived, derived};
use crate::state::choices::Choice;
use crate::state::code::Code;
use crate::state::export::{Form, Subject, Target};
use crate::state::settings::Setting;
use listing::Listing;
use options::CodeOptions;

/// The other targets are in a menu.
const TABS: [Target; 4] = [
    Target::Code(Language::Rust),
    Target::Code(Language::CSharp),
    Target::Code(Language::Cpp),
    Target::Css,
];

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
    let (tabs, others): (Vec<_>, Vec<_>) = (Target::all().into_iter())
        .filter(|target| target.serves(subject))
        .partition(|target| TABS.contains(target));
    // An engine's lone call is in none of our languages.
    let shown = store.select(move |page| {
        (!matches!(page.form(subject), Form::Call(_))).then_some(page.export.target)
    });
    let choose = move |target: Target| store.edit(|page| target.apply(page));
    let tab = move |target: Target| {
        view! {
            <button
                type="button"
                class="quiet"
                value=target.word()
                aria-pressed=move || aria(shown.get() == Some(target))
                on:click=move |_| choose(target)
            >
                {t(target.title())}
            </button>
        }
    };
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
                {tabs.into_iter().map(tab).collect_view()}
                <Menu
                    label=t(Key::MoreTargets)
                    options=options_of(Some(Key::More), others)
                    value=Signal::derive(move || shown.get().map_or("", Target::word).into())
                    on_pick=on_choice(choose)
                />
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
