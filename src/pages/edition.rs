//! The language and the address of the page being written, which its parts take from the context.

use std::fs;
use std::sync::Arc;

use leptos::prelude::*;

use crate::context::{Locale, use_locale};
use crate::locale::{Message, UiLanguage, Words};
use crate::reactive::shared;

include!(concat!(env!("OUT_DIR"), "/lines.rs"));

/// One language: the app's words, and those of `locales/pages/`.
pub struct Edition {
    pub ui_language: UiLanguage,
    /// Its context has the app's words, as the app's components expect.
    owner: Owner,
    lines: Arc<Words>,
}

#[derive(Clone)]
struct Here {
    lines: Arc<Words>,
    /// The way from the page up to the site's root.
    root: String,
    motion: StoredValue<String>,
}

impl Edition {
    pub fn read(ui_language: UiLanguage) -> Self {
        let source = |folder: &str, ui_language: UiLanguage| {
            fs::read_to_string(format!("{folder}/{}.ftl", ui_language.tag())).unwrap_or_default()
        };
        let parsed = "the build has parsed every language";
        let words = Words::read(ui_language, source("locales", ui_language)).expect(parsed);
        let sources = [UiLanguage::ENGLISH, ui_language]
            .map(|ui_language| source("locales/pages", ui_language));
        let lines = Arc::new(Words::layered(ui_language, sources).expect(parsed));
        let owner = Owner::new();
        owner.with(|| {
            let words = shared(words);
            provide_context(Locale { words });
        });
        Self {
            ui_language,
            owner,
            lines,
        }
    }

    /// Writes the page at `address`. Also gives the CSS that its parts have [added](add_motion).
    pub fn at<T>(&self, address: &str, write: impl FnOnce() -> T) -> (T, String) {
        let page = self.owner.with(Owner::new);
        page.with(|| {
            let motion = StoredValue::new(String::new());
            provide_context(Here {
                lines: self.lines.clone(),
                root: "../".repeat(address.matches('/').count()),
                motion,
            });
            (write(), motion.get_value())
        })
    }
}

fn here() -> Here {
    expect_context()
}

pub fn ui_language() -> UiLanguage {
    here().lines.ui_language
}

/// The text of one of the app's messages.
pub fn said(message: impl Into<Message>) -> String {
    use_locale().say(message)
}

/// A line whose id comes from a curve, if there is such a line.
pub fn line_by_id(id: &str) -> Option<String> {
    here().lines.format(id, &[])
}

impl Line {
    pub fn say(self) -> String {
        self.with(&[])
    }

    pub fn with(self, arguments: &[(&'static str, &str)]) -> String {
        let arguments = Vec::from_iter(arguments.iter().map(|&(name, text)| (name, text.into())));
        let text = here().lines.format(LINES[self as usize], &arguments);
        text.expect("English has every line")
    }
}

/// A link to an address from the site's root. It is relative, so the site works under any path.
pub fn link(address: &str) -> String {
    match here().root + address {
        link if link.is_empty() => "./".into(),
        link => link,
    }
}

/// A link into the app, in the language of this page.
pub fn app_link(pairs: &[(&str, &str)]) -> String {
    // A bare link starts fastest, so the English front page has one.
    let is_bare = pairs.is_empty() && ui_language() == UiLanguage::ENGLISH;
    let language = (!is_bare).then(|| ("ui", ui_language().tag()));
    let fragment = form_urlencoded::Serializer::new(String::new())
        .extend_pairs(pairs)
        .extend_pairs(language)
        .finish();
    match fragment.as_str() {
        "" => link(""),
        _ => format!("{}#{fragment}", link("")),
    }
}

/// The policy admits no `style` attribute, so a part's own rules go into the page's style sheet.
pub fn add_motion(rules: &str) {
    here().motion.write_value().push_str(rules);
}

/// Adds CSS declarations for one element, and gives the id that it must have.
pub fn styled(declarations: &str) -> String {
    let id = format!("m{}", here().motion.read_value().len());
    add_motion(&format!("#{id}{{{declarations}}}"));
    id
}
