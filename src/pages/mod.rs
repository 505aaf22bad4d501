//! The static pages, which `site/` writes at build time. None of this is in the wasm.
//! `docs/pages.md` describes them.

mod contents;
mod curve;
mod edition;
mod engine;
mod formula;
mod frame;
mod in_engines;
mod joins;
mod lerp;
mod listings;
mod pictures;
mod recipe;
mod scene;
#[cfg(test)]
mod tests;
mod topic;

use std::thread;

use leptos::prelude::*;

pub use contents::{directory, directory_style};
use edition::Edition;
use topic::Topic;

use crate::locale::UiLanguage;

/// One page, but for what `site/` gives them all: the style sheet, the script and the policy.
pub struct StaticPage {
    /// From the site's root, such as `ja/ease-out-back/`.
    pub address: String,
    /// The tag of its language.
    pub language: &'static str,
    /// Its title, description and links.
    pub head: String,
    pub body: String,
    /// CSS that moves its sprites.
    pub motion: String,
    /// A recipe's page has no graphs or cards, and needs the room for its code.
    pub is_recipe: bool,
}

/// Every page in every language. `site` is the address of the site's root, if that is known.
pub fn static_pages(site: Option<&str>) -> Vec<StaticPage> {
    // Fitting every engine's curves to every curve is slow, so each core takes its share of the topics.
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let share = |core: usize| {
        let editions = Vec::from_iter(UiLanguage::all().map(Edition::read));
        let topics = Topic::all().into_iter().skip(core).step_by(cores);
        Vec::from_iter(topics.flat_map(|topic| pages_about(topic, &editions, site)))
    };
    let mut pages: Vec<StaticPage> = thread::scope(|scope| {
        let threads = Vec::from_iter((0..cores).map(|core| scope.spawn(move || share(core))));
        let shares = threads.into_iter().map(|thread| thread.join());
        Vec::from_iter(shares.flat_map(|pages| pages.expect("its panic is above")))
    });
    pages.sort_by(|a, b| a.address.cmp(&b.address));
    pages
}

fn pages_about(topic: Topic, editions: &[Edition], site: Option<&str>) -> Vec<StaticPage> {
    let write = topic.prepare();
    let page = |edition: &Edition| {
        // The front page is the English contents.
        let address = Some(topic.address(edition.ui_language)).filter(|it| !it.is_empty())?;
        let ((head, body), motion) = edition.at(&address, || {
            let article = write();
            let head = frame::head(topic, &article.title, &article.description, site);
            (head, html(frame::body(topic, article.body)))
        });
        Some(StaticPage {
            address,
            language: edition.ui_language.tag(),
            head,
            body,
            motion,
            is_recipe: matches!(topic, Topic::Recipe(_)),
        })
    };
    editions.iter().filter_map(page).collect()
}

/// What the front page's head says of its other languages and, with `site`, of its address.
pub fn front_page_head(site: Option<&str>) -> String {
    let write = || {
        let (title, description) = contents::title_and_description();
        frame::head(Topic::Contents, &title, &description, site)
    };
    Edition::read(UiLanguage::ENGLISH).at("", write).0
}

/// Nothing takes these pages over, so they need none of the marks that Leptos leaves for that.
fn html(view: impl IntoView) -> String {
    view.to_html().replace("<!>", "")
}
