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

use leptos::prelude::*;

pub use contents::{directory, directory_style};
use edition::Edition;
use topic::Topic;

use crate::locale::Tongue;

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
}

/// Every page in every language. `site` is the address of the site's root, if that is known.
pub fn static_pages(site: Option<&str>) -> Vec<StaticPage> {
    let editions = Vec::from_iter(Tongue::all().map(Edition::read));
    let mut pages = Vec::new();
    for topic in Topic::all() {
        let write = topic.prepare();
        for edition in &editions {
            let tongue = edition.tongue;
            // The front page is the English contents.
            if topic.address(tongue).is_empty() {
                continue;
            }
            let ((head, body), motion) = edition.at(&topic.address(tongue), || {
                let article = write();
                let head = frame::head(topic, &article.title, &article.description, site);
                (head, html(frame::body(topic, article.body)))
            });
            pages.push(StaticPage {
                address: topic.address(tongue),
                language: tongue.tag(),
                head,
                body,
                motion,
            });
        }
    }
    pages
}

/// What the front page's head says of its other languages and, with `site`, of its address.
pub fn front_page_head(site: Option<&str>) -> String {
    let write = || {
        let (title, description) = contents::title_and_description();
        frame::head(Topic::Contents, &title, &description, site)
    };
    Edition::read(Tongue::ENGLISH).at("", write).0
}

/// Nothing takes these pages over, so they need none of the marks that Leptos leaves for that.
fn html(view: impl IntoView) -> String {
    view.to_html().replace("<!>", "")
}
