//! What `site/` puts into `index.html` at build time. None of it needs a browser.

use kankyu_snippets::Language;
use leptos::prelude::*;

use crate::components::code::{CodePanel, use_code};
use crate::draw::ink::Ink;
use crate::draw::stand_ins;
use crate::draw::thumbnail::Thumbnail;
use crate::features::FEATURES;
use crate::locale::{Key, UiLanguage, Words};
use crate::shell::Inspector;
use crate::state::cards;
use crate::state::choices::Choice;
use crate::state::export::{Subject, Target};
use crate::state::page::Page;
use crate::state::settings::Setting;
use crate::{App, context};

/// The page as it first looks.
pub struct FirstScreen {
    /// What goes inside `#app`.
    pub html: String,
    /// CSS that moves its sprites until the wasm does.
    pub motion: String,
    /// The index of the chosen card.
    pub card: usize,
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
        card: (cards.iter().position(|card| page.is_selected(card))).unwrap_or_default(),
        html: Owner::new().with(|| App().to_html()) + stand_ins::bird_symbol().as_str(),
        motion: cards
            .into_iter()
            .map(on_card)
            .chain([stand_ins::on_stage(page.curve())])
            .collect(),
    }
}

/// What the inspector looks like once a stock card is picked.
pub struct StockInspector {
    pub html: String,
    /// CSS that moves the sprite on its stage.
    pub motion: String,
    /// Its code panel, by the key of each language and of CSS.
    pub code: Vec<(&'static str, String)>,
}

/// One for each card of the first screen, in order.
pub fn stock_inspectors() -> Vec<StockInspector> {
    let first = Page::default();
    let render = |card: cards::Card| {
        let html = |target: Target, view: fn() -> AnyView| {
            Owner::new().with(|| {
                context::provide(|| Box::pin(async { None }));
                context::use_late().features.set(Some(&FEATURES));
                context::use_store().edit(|page| {
                    page.pick(&card);
                    target.apply(page);
                });
                view().to_html()
            })
        };
        let code = || {
            view! { <CodePanel subject=Subject::Curve code=use_code(Subject::Curve) /> }.into_any()
        };
        StockInspector {
            html: html(first.export.target, || view! { <Inspector /> }.into_any()),
            motion: stand_ins::on_stage(&card.motion.curve),
            code: (Language::ALL.iter().copied().map(Target::Code))
                .chain([Target::Css])
                .map(|target| (target.word(), html(target, code)))
                .collect(),
        }
    };
    let cards = cards::shown(first.browsing.filter, first.engine, Vec::new());
    cards.into_iter().map(render).collect()
}

/// What `site/loader.js` says while the wasm cannot, by the loader's names for it, in the language
/// of this Fluent file. `None` if the file is not Fluent.
pub fn loader_messages(source: String) -> Option<Vec<(&'static str, String)>> {
    let words = Words::read(UiLanguage::ENGLISH, source)?;
    let messages = [
        ("loading", Key::Loading),
        ("slow", Key::LoadingSlowly),
        ("file", Key::StartFromFile),
        ("slash", Key::StartWithoutSlash),
        ("download", Key::StartDownloadFailed),
        ("policy", Key::StartBlocked),
        ("browser", Key::StartOldBrowser),
        ("crashed", Key::Crashed),
        ("copied", Key::Copied),
        ("reopen", Key::Reopen),
    ];
    Some(
        messages
            .map(|(name, key)| (name, words.say(&key.into())))
            .into(),
    )
}
