//! What has a page, and where.

use kankyu::engines::Engine;
use kankyu::{Curve, Entry};
use leptos::prelude::*;

use super::edition::{Line, link, said, ui_language};
use super::{contents, curve, engine, joins, lerp, recipe};
use crate::features::recipes::scenes::Scene;
use crate::locale::{Key, Message, UiLanguage};
use crate::state::cards::catalogue;
use crate::state::recipe_names::RecipeName;

#[derive(Clone, Copy, PartialEq)]
pub enum Topic {
    Contents,
    Curve(&'static Entry),
    /// By its key.
    Recipe(&'static str),
    Engine(&'static Engine),
    Joins,
    Lerp,
}

/// A page in one language, without its frame.
pub struct Article {
    pub title: String,
    pub description: String,
    pub body: AnyView,
}

/// Writes a topic's page in the language of the context.
pub type Writer = Box<dyn Fn() -> Article>;

impl Topic {
    pub fn all() -> Vec<Self> {
        let curves = catalogue().iter().map(Self::Curve);
        let engines = Engine::ALL.iter().copied().map(Self::Engine);
        let others = [Self::Joins, Self::Lerp, Self::Contents];
        Vec::from_iter(curves.chain(Self::recipes()).chain(engines).chain(others))
    }

    pub fn recipes() -> impl Iterator<Item = Self> {
        Scene::all().map(|scene| Self::Recipe(scene.key))
    }

    /// The page of exactly this curve.
    pub fn of(curve: &Curve) -> Option<Self> {
        let entry = catalogue().iter().find(|entry| entry.curve == *curve);
        entry.map(Self::Curve)
    }

    /// From the site's root.
    pub fn address(self, ui_language: UiLanguage) -> String {
        let folder = match self {
            Self::Contents => return tongue_folder(ui_language),
            Self::Curve(entry) => curve_folder(entry),
            Self::Recipe(key) => format!("recipes/{key}"),
            Self::Engine(engine) => format!("engines/{}", engine.key()),
            Self::Joins => "why-chained-motions-jerk".into(),
            Self::Lerp => "frame-rate-independent-lerp".into(),
        };
        format!("{}{folder}/", tongue_folder(ui_language))
    }

    pub fn name(self) -> String {
        match self {
            Self::Contents => said(Key::AllCurves),
            Self::Curve(entry) => curve::name(entry),
            Self::Recipe(key) => said(RecipeName::of(key).title),
            Self::Engine(engine) => said(Message::name(engine.title())),
            Self::Joins => Line::JoinsHeading.say(),
            Self::Lerp => Line::LerpHeading.say(),
        }
    }

    /// Works out, once, all that is the same in every language.
    pub fn prepare(self) -> Writer {
        match self {
            Self::Contents => Box::new(contents::article),
            Self::Curve(entry) => curve::prepare(entry),
            Self::Recipe(key) => recipe::prepare(key),
            Self::Engine(engine) => engine::prepare(engine),
            Self::Joins => joins::prepare(),
            Self::Lerp => lerp::prepare(),
        }
    }

    pub fn href(self) -> String {
        link(&self.address(ui_language()))
    }

    /// Its name, as a link.
    pub fn anchor(self) -> AnyView {
        view! { <a href=self.href()>{self.name()}</a> }.into_any()
    }
}

#[component]
pub fn Links(topics: Vec<Topic>) -> impl IntoView {
    let item = |topic: Topic| view! { <li>{topic.anchor()}</li> };
    view! { <ul class="links">{topics.into_iter().map(item).collect_view()}</ul> }
}

/// English is at the site's root, and each other language under its tag.
fn tongue_folder(ui_language: UiLanguage) -> String {
    match ui_language {
        UiLanguage::ENGLISH => String::new(),
        _ => format!("{}/", ui_language.tag()),
    }
}

/// Other sites link to these, so `tests/pages.spec.js` pins them.
pub fn curve_folder(Entry { curve, label, .. }: &Entry) -> String {
    let (family, text) = (curve.family(), curve.to_string());
    let words = match (curve.direction(), label.strip_suffix("()")) {
        (Some(direction), _) => format!("ease {} {family}", direction.name()),
        (_, Some(function)) => format!("css {function}"),
        _ if curve.title().starts_with("Material") => curve.title().into(),
        _ if text.contains('(') => format!("{family} {label}"),
        _ => text,
    };
    words.to_ascii_lowercase().replace(' ', "-")
}
