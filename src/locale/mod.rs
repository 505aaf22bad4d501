//! The page's text, in Fluent files under `locales/`. State and components pass [`Message`]s
//! around as data, and [`Words`] puts one into a language only as it is shown.

mod from_core;
mod from_exports;
mod message;
#[cfg(test)]
pub mod tests;
mod words;

use unic_langid::LanguageIdentifier;

pub use from_core::{curve_name, description, key_field, obstacle, recognised};
pub use message::Message;
pub use words::Words;

include!(concat!(env!("OUT_DIR"), "/locales.rs"));

/// A language of the page.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct UiLanguage(usize);

impl UiLanguage {
    pub const ENGLISH: Self = Self(0);

    pub fn all() -> impl Iterator<Item = Self> {
        (0..LANGUAGES.len()).map(Self)
    }

    /// The name of its file, and its value in `<html lang>`.
    pub fn tag(self) -> &'static str {
        LANGUAGES[self.0].0
    }

    /// What it calls itself.
    pub fn own_name(self) -> &'static str {
        LANGUAGES[self.0].1
    }

    fn identifier(self) -> LanguageIdentifier {
        self.tag().parse().unwrap_or_default()
    }

    /// The language that best serves someone who reads these, in order of preference.
    pub fn nearest(wanted: &[String]) -> Self {
        let offered = Vec::from_iter(Self::all().map(Self::tag));
        nearest_among(&offered, wanted).map_or(Self::ENGLISH, Self)
    }
}

/// The first wanted tag that is offered, as it is or else in another region or script: `pt-PT` gets
/// `pt-BR`. `site/loader.js` follows the same rule.
fn nearest_among(offered: &[&str], wanted: &[String]) -> Option<usize> {
    fn language(tag: &str) -> &str {
        tag.split('-').next().unwrap_or(tag)
    }
    wanted.iter().find_map(|tag| {
        let same = |own: &&str| own.eq_ignore_ascii_case(tag);
        let akin = |own: &&str| language(own).eq_ignore_ascii_case(language(tag));
        let position = |test: &dyn Fn(&&str) -> bool| offered.iter().position(test);
        position(&same).or_else(|| position(&akin))
    })
}

#[cfg(test)]
#[test]
fn a_reader_gets_the_nearest_language() {
    let offered = ["en", "es", "ja", "pt-BR", "zh-Hans", "zh-Hant"];
    for (wanted, nearest) in [
        ("zh-CN", "zh-Hans"),
        ("ZH-hant", "zh-Hant"),
        ("es-MX en", "es"),
        ("fr pt-PT en", "pt-BR"),
        ("en-GB ja", "en"),
    ] {
        let tags = Vec::from_iter(wanted.split(' ').map(String::from));
        assert_eq!(offered[nearest_among(&offered, &tags).unwrap()], nearest);
    }
    assert_eq!(nearest_among(&offered, &["est".into()]), None);
}
