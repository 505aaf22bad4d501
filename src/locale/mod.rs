//! The page's text, in Fluent files under `locales/`. State and components pass [`Message`]s
//! around as data, and [`Words`] puts one into a language only as it is shown.

mod from_core;
mod from_exports;
mod message;
#[cfg(test)]
mod tests;
mod words;

use fluent_langneg::{NegotiationStrategy, negotiate_languages};
use unic_langid::LanguageIdentifier;

pub use from_core::{description, key_field, obstacle};
pub use message::Message;
pub use words::Words;

include!(concat!(env!("OUT_DIR"), "/locales.rs"));

/// A language of the page.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tongue(usize);

impl Tongue {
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
        let wanted: Vec<LanguageIdentifier> =
            wanted.iter().filter_map(|tag| tag.parse().ok()).collect();
        let offered: Vec<LanguageIdentifier> = Self::all().map(Self::identifier).collect();
        let fitting = negotiate_languages(&wanted, &offered, None, NegotiationStrategy::Matching);
        Self::all()
            .find(|tongue| fitting.first() == Some(&&tongue.identifier()))
            .unwrap_or_default()
    }
}
