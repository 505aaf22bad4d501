//! What `site/` puts into `index.html` at build time. None of it needs a browser.

use leptos::prelude::*;

use crate::App;
use crate::draw::ink::Ink;
use crate::draw::stand_ins;
use crate::draw::thumbnail::Thumbnail;
use crate::locale::{Key, Tongue, Words};
use crate::state::cards;
use crate::state::page::Page;

/// The page as it first looks.
pub struct FirstScreen {
    /// What goes inside `#app`.
    pub html: String,
    /// CSS that moves its sprites until the wasm does.
    pub motion: String,
}

/// Renders the page's components in their default state.
pub fn first_screen() -> FirstScreen {
    let page = Page::default();
    let cards = cards::shown(page.browsing.filter, page.engine, Vec::new());
    let on_card = |card: cards::Card| {
        stand_ins::on_card(&Thumbnail::new(
            card.motion.curve.clone(),
            Ink::of(&card.motion.curve),
        ))
    };
    FirstScreen {
        html: Owner::new().with(|| App().to_html()) + stand_ins::bird_symbol().as_str(),
        motion: cards
            .into_iter()
            .map(on_card)
            .chain([stand_ins::on_stage(page.curve())])
            .collect(),
    }
}

/// What `site/loader.js` says while the wasm cannot, by the loader's names for it, in the language
/// of this Fluent file. `None` if the file is not Fluent.
pub fn loader_messages(source: String) -> Option<Vec<(&'static str, String)>> {
    let words = Words::read(Tongue::ENGLISH, source)?;
    let messages = [
        ("loading", Key::Loading),
        ("slow", Key::LoadingSlowly),
        ("file", Key::StartFromFile),
        ("slash", Key::StartWithoutSlash),
        ("download", Key::StartDownloadFailed),
        ("policy", Key::StartBlocked),
        ("browser", Key::StartOldBrowser),
        ("crashed", Key::Crashed),
        ("reopen", Key::Reopen),
    ];
    Some(
        messages
            .map(|(name, key)| (name, words.say(&key.into())))
            .into(),
    )
}
