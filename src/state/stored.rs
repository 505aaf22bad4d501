//! The settings that the user's browser keeps, as versioned keys and values.

use super::choices::{Choice, Theme};
use super::export::Form;
use super::link::LinkKey;
use super::page::Page;
use super::pairs::Pairs;

const VERSION: &str = "1";
const FAVOURITE: &str = "favourite";
const SET: &str = "set";
const THEME: &str = "theme";

/// The settings whose last choice applies when a link leaves them out.
const REMEMBERED: [LinkKey; 8] = [
    LinkKey::Folds,
    LinkKey::Target,
    LinkKey::Form,
    LinkKey::Engine,
    LinkKey::UiLanguage,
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

    /// Keeps the remembered settings that an edit changed, and says whether there were any.
    pub fn remember(&mut self, before: &Page, after: &Page) -> bool {
        let value = |page: &Page, key| match key {
            LinkKey::Form => matches!(page.export.chosen_form, Form::In(_) | Form::Call(_))
                .then(|| page.export.chosen_form.word().into()),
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
        let is_other_set = before.saved.chosen != after.saved.chosen;
        if is_other_set {
            self.set(SET, Some(&after.saved.chosen));
        }
        is_other_set || !changed.is_empty()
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

    /// The id of the set that the star adds to.
    pub fn chosen_set(&self) -> Option<&str> {
        self.0.first(SET)
    }

    /// The texts of the favourites that release 0.1.0 kept here.
    pub fn favourites(&self) -> Vec<String> {
        self.0.all(FAVOURITE).map(String::from).collect()
    }
}
