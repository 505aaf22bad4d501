//! The code panel.

pub mod downloads;
pub mod listing;
mod options;

use leptos::prelude::*;

use super::buttons::SettingButton;
use super::copy::CopyButton;
use super::menu::SettingMenu;
use crate::browser::{clipboard, elements};
use crate::context::{say, t, use_store};
use crate::figures::percent;
use crate::locale::Key;
use crate::reactive::{Derived, derived};
use crate::state::choices::Choice;
use crate::state::code::Code;
use crate::state::export::{Subject, Target};
use listing::Listing;
use options::CodeOptions;

/// This many targets are tabs; the rest are in a menu.
const TABS: usize = 3;

pub fn use_code(subject: Subject) -> Derived<Code> {
    let order = use_store().select(move |page| page.order(subject));
    derived(move || order.read().code())
}

#[component]
pub fn CodePanel(subject: Subject, code: Derived<Code>) -> impl IntoView {
    let store = use_store();
    let mut tabs = Target::all();
    let mut others = tabs.split_off(TABS);
    others.retain(|target| target.serves(subject));
    let is_unserved = store.select(move |page| {
        matches!(subject, Subject::Recipe) || !page.export.target.serves(subject)
    });
    let select = move |()| {
        store.edit(|page| page.browsing.sheet_open = true);
        elements::first("[data-testid=snippet]").and_then(|listing| clipboard::select(&listing));
        store.tell(Key::CodeNotCopied);
    };
    let error = derived(move || {
        let code = code.read();
        if is_unserved.get() && code.text.is_empty() {
            return Some(Key::NotInThisFormat.into());
        }
        let found = code.approximation.as_ref()?;
        let key = if found.missed_tolerance.is_some() {
            Key::MissesTolerance
        } else {
            Key::Approximates
        };
        Some(
            key.with("error", percent(found.error))
                .with("tolerance", percent(found.missed_tolerance.unwrap_or(0.0))),
        )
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
            <Listing code />
            <p class="hint" hidden=move || error.read().is_none()>{say(move || error.get().unwrap_or("".into()))}</p>
            <CodeOptions subject code />
        </section>
    }
}
