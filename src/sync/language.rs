//! Loads the language that is wanted. Until it arrives, the page works in the one that it has.

use leptos::prelude::*;
use leptos::task::spawn_local;
use leptos_use_locales::use_locales;
use leptos_use_timeout_fn::use_timeout_fn;

use crate::browser::{fetch, root};
use crate::context::{use_locale, use_store};
use crate::locale::{Key, Tongue, Words};

/// How long a language may delay the `data-ready` mark.
const PATIENCE_MILLISECONDS: f64 = 2000.0;

pub fn connect() {
    let (store, locale, preferred) = (use_store(), use_locale(), use_locales());
    let wanted = store.select(move |page| {
        page.browsing
            .tongue
            .unwrap_or_else(|| Tongue::nearest(&preferred.read()))
    });
    let is_settled = RwSignal::new(false);
    let load = move |tongue: Tongue| async move {
        let source = match tongue {
            Tongue::ENGLISH => Some(String::new()),
            _ => fetch::text(&format!("locales/{}.ftl", tongue.tag())).await,
        };
        match source.and_then(|source| Words::read(tongue, source)) {
            _ if wanted.get_untracked() != tongue => return,
            Some(words) => locale.words.set(words),
            None => store.tell(Key::LanguageFailed),
        }
        is_settled.set(true);
    };
    Effect::new(move || match wanted.get() {
        tongue if tongue == locale.words.read_untracked().tongue => is_settled.set(true),
        tongue => spawn_local(load(tongue)),
    });
    (use_timeout_fn(move |()| is_settled.set(true), PATIENCE_MILLISECONDS).start)(());
    Effect::new(move || {
        root::set_attribute("lang", Some(locale.words.read().tongue.tag()));
        document().set_title(&locale.say(Key::PageTitle));
        root::set_attribute("data-ready", is_settled.get().then_some(""));
    });
}
