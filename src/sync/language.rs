//! Loads the language that is wanted. Until it arrives, the page works in the one that it has.

use leptos::prelude::*;
use leptos::task::spawn_local;
use leptos_use_locales::use_locales;
use leptos_use_timeout_fn::use_timeout_fn;

use crate::browser::{fetch, root};
use crate::context::{use_late, use_locale, use_store};
use crate::locale::{Key, UiLanguage, Words};

/// How long a language may delay the `data-ready` mark.
const PATIENCE_MILLISECONDS: f64 = 2000.0;

pub fn connect() {
    let (store, locale, preferred) = (use_store(), use_locale(), use_locales());
    let wanted = store.select(move |page| {
        page.browsing
            .ui_language
            .unwrap_or_else(|| UiLanguage::nearest(&preferred.read()))
    });
    let is_settled = RwSignal::new(false);
    let load = move |ui_language: UiLanguage| async move {
        let source = match ui_language {
            UiLanguage::ENGLISH => Some(String::new()),
            _ => fetch::text(&format!("locales/{}.ftl", ui_language.tag())).await,
        };
        match source.and_then(|source| Words::read(ui_language, source)) {
            _ if wanted.get_untracked() != ui_language => return,
            Some(words) => locale.words.set(words),
            None => store.tell(Key::LanguageFailed),
        }
        is_settled.set(true);
    };
    Effect::new(move || match wanted.get() {
        ui_language if ui_language == locale.words.read_untracked().ui_language => {
            is_settled.set(true)
        }
        ui_language => spawn_local(load(ui_language)),
    });
    (use_timeout_fn(move |()| is_settled.set(true), PATIENCE_MILLISECONDS).start)(());
    Effect::new(move || {
        root::set_attribute("lang", Some(locale.words.read().ui_language.tag()));
        document().set_title(&locale.say(Key::PageTitle));
    });
    let late = use_late();
    // What the link asks for is part of being ready. Later waits are only `data-busy`.
    Effect::new(move |was_ready: Option<bool>| {
        let is_ready = was_ready == Some(true) || is_settled.get() && !late.is_busy();
        root::set_attribute("data-ready", is_ready.then_some(""));
        is_ready
    });
}
