//! What the user's browser keeps: favourites and settings, as versioned keys and values.

use kankyu::Curve;

use super::choices::{Choice, Theme};
use super::link::LinkKey;
use super::motion::{Implied, Motion};
use super::page::Page;
use super::pairs::Pairs;

const VERSION: &str = "1";
const FAVOURITE: &str = "favourite";
const THEME: &str = "theme";
const PRIMER: &str = "primer";

/// The settings whose last choice applies when a link leaves them out.
const REMEMBERED: [LinkKey; 7] = [
    LinkKey::Target,
    LinkKey::Form,
    LinkKey::Engine,
    LinkKey::Tongue,
    LinkKey::Maths,
    LinkKey::Class,
    LinkKey::Namespace,
];

/// Keys that this release does not know are kept as they are.
#[derive(Clone, Debug, PartialEq)]
pub struct Stored(Pairs);

impl Default for Stored {
    fn default() -> Self {
        Self(Pairs(vec![("v".into(), VERSION.into())]))
    }
}

impl Stored {
    /// `None` if the text is damaged or from a later format.
    pub fn read(text: &str) -> Option<Self> {
        match Pairs::parse(text) {
            pairs if pairs.0.is_empty() => Some(Self::default()),
            pairs => (pairs.first("v") == Some(VERSION)).then_some(Self(pairs)),
        }
    }

    pub fn text(&self) -> String {
        self.0.print()
    }

    fn set(&mut self, key: &str, value: Option<&str>) {
        self.0.0.retain(|pair| pair.0 != key);
        if let Some(value) = value {
            self.0.push(key, value);
        }
    }

    pub fn theme(&self) -> Theme {
        self.0
            .first(THEME)
            .and_then(|word| Theme::read(THEME, word).ok())
            .unwrap_or_default()
    }

    pub fn set_theme(&mut self, theme: Theme) {
        self.set(THEME, (theme != Theme::System).then(|| theme.word()));
    }

    pub fn is_primer_dismissed(&self) -> bool {
        self.0.first(PRIMER).is_some()
    }

    pub fn dismiss_primer(&mut self) {
        self.set(PRIMER, Some("dismissed"));
    }

    /// Keeps the remembered settings that an edit changed, and says whether there were any.
    pub fn remember(&mut self, before: &Page, after: &Page) -> bool {
        let value = |page: &Page, key| match key {
            LinkKey::Form => page.export.host().map(|host| host.key().to_string()),
            _ => page.values(key).pop(),
        };
        let changed = Vec::from_iter(
            REMEMBERED
                .into_iter()
                .filter(|key| value(before, *key) != value(after, *key)),
        );
        for key in &changed {
            self.set(key.word(), value(after, *key).as_deref());
        }
        !changed.is_empty()
    }

    /// Adds the remembered settings that a link leaves out.
    pub fn complete(&self, link: &mut Pairs) {
        // An engine's code would override the language that the link names.
        let names_language = link.first(LinkKey::Target.word()).is_some();
        for key in REMEMBERED
            .into_iter()
            .filter(|key| *key != LinkKey::Form || !names_language)
        {
            // A value from a later release stays stored, and is not used.
            let usable = |value: &&str| Page::default().set(key, &[value]).is_ok();
            if let Some(value) = self.0.first(key.word()).filter(usable) {
                link.push(key.word(), value);
            }
        }
    }

    pub fn favourite_count(&self) -> usize {
        self.0.all(FAVOURITE).count()
    }

    /// The first `count` favourites.
    pub fn favourites(&self, count: usize) -> Vec<Motion> {
        let mut favourites = Vec::new();
        for text in self.0.all(FAVOURITE).take(count) {
            favourites.extend(
                Motion::read(text, Implied::default())
                    .ok()
                    .filter(|motion| !favourites.contains(motion)),
            );
        }
        favourites
    }

    pub fn is_favourite(&self, motion: &Motion) -> bool {
        let text = motion.text(Implied::default());
        self.0.all(FAVOURITE).any(|favourite| favourite == text)
    }

    /// Whether the curve is a favourite at any duration.
    pub fn has_favourite(&self, curve: &Curve) -> bool {
        let text = curve.to_string();
        let is_timing = |rest: &str| rest.is_empty() || rest.starts_with('~');
        self.0
            .all(FAVOURITE)
            .any(|favourite| favourite.strip_prefix(&text).is_some_and(is_timing))
    }

    pub fn toggle_favourite(&mut self, motion: &Motion) {
        let text = motion.text(Implied::default());
        if self.is_favourite(motion) {
            self.0
                .0
                .retain(|pair| pair.0 != FAVOURITE || pair.1 != text);
        } else {
            self.0.push(FAVOURITE, text);
        }
    }
}
