//! Links to every page: below the front page's grid, and as each other language's first page.

use kankyu::Direction;
use leptos::prelude::*;

use super::edition::{Edition, Line, app_link, said};
use super::frame::{Opening, Section};
use super::html;
use super::pictures::Card;
use super::topic::{Article, Links, Topic};
use crate::locale::{Key, UiLanguage};
use crate::state::cards::catalogue;

pub fn title_and_description() -> (String, String) {
    (said(Key::PageTitle), Line::ContentsDescription.say())
}

fn lists() -> impl IntoView {
    let heading = |topic: &Topic| match topic {
        Topic::Curve(entry) if entry.curve.direction().is_some() => Some(Line::ContentsClassic),
        Topic::Curve(_) => Some(Line::ContentsOtherCurves),
        Topic::Recipe(_) => Some(Line::ContentsRecipes),
        Topic::Engine(_) => Some(Line::ContentsEngines),
        Topic::Joins | Topic::Lerp => Some(Line::ContentsQuestions),
        Topic::Contents => None,
    };
    let list = |topics: &[Topic]| {
        let (title, topics) = (heading(&topics[0])?, topics.to_vec());
        Some(view! {
            <Section title>
                <Links topics />
            </Section>
        })
    };
    let topics = Topic::all();
    let runs = topics.chunk_by(|a, b| heading(a) == heading(b));
    runs.filter_map(list).collect_view()
}

pub fn article() -> Article {
    let (title, description) = title_and_description();
    let usual = catalogue().iter().filter(|entry| {
        let direction = entry.curve.direction();
        direction.is_some_and(|direction| direction != Direction::OutIn)
    });
    let cards = usual.map(|entry| {
        let topic = Topic::Curve(entry);
        Card::moving(&entry.curve).view(topic.name(), topic.href(), None)
    });
    let body = view! {
        <Opening
            heading=Line::ContentsHeading.say()
            lead=description.clone()
            action=Line::OpenTheApp
            href=app_link(&[])
        />
        <div class="cards">{cards.collect_view()}</div>
        {lists()}
    };
    Article {
        title,
        description,
        body: body.into_any(),
    }
}

/// The English links, which are open until the loader folds them, and one to each other language.
pub fn directory() -> String {
    let part = |ui_language: UiLanguage| {
        let write = || match ui_language {
            UiLanguage::ENGLISH => html(view! {
                <details lang="en" open>
                    <summary>{Line::Directory.say()}</summary>
                    {lists()}
                </details>
            }),
            _ => html(view! {
                <a lang=ui_language.tag() hreflang=ui_language.tag() href=Topic::Contents.href()>
                    {Line::Directory.say()}
                </a>
            }),
        };
        Edition::read(ui_language).at("", write).0
    };
    UiLanguage::all().map(part).collect()
}

/// While the app runs, only the part of the [`directory`] in its language is shown.
pub fn directory_style() -> String {
    let others = UiLanguage::all().map(|ui_language| {
        let tag = ui_language.tag();
        format!("[data-script=running][lang={tag}] #directory>:not([lang={tag}])")
    });
    Vec::from_iter(others).join(",") + "{display:none}"
}
