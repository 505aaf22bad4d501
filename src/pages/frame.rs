//! What every page has around its article.

use leptos::html::meta;
use leptos::prelude::*;

use super::edition::{Line, app_link, link, said, ui_language};
use super::html;
use super::topic::Topic;
use crate::draw::stand_ins::bird_symbol;
use crate::locale::{Key, UiLanguage};

/// Search engines want whole addresses, which only a build that was given the `site` has.
pub fn head(topic: Topic, title: &str, description: &str, site: Option<&str>) -> String {
    let address = |ui_language| {
        let address = topic.address(ui_language);
        site.map_or_else(|| link(&address), |site| format!("{site}{address}"))
    };
    let alternates = UiLanguage::all()
        .map(|ui_language| (ui_language.tag(), ui_language))
        .chain([("x-default", UiLanguage::ENGLISH)])
        .map(|(tag, ui_language)| view! { <link rel="alternate" hreflang=tag href=address(ui_language) /> });
    let property = |(name, content): (&'static str, &str)| {
        meta().attr("property", name).content(content.to_string())
    };
    let shared = [
        ("og:type", "website"),
        ("og:site_name", "Kankyu"),
        ("og:title", title),
        ("og:description", description),
    ];
    let located = site.map(|site| {
        let (own, image) = (address(ui_language()), format!("{site}share.png"));
        view! {
            <link rel="canonical" href=own.clone() />
            {[("og:url", &*own), ("og:image", &*image)].map(property)}
            <meta name="twitter:card" content="summary_large_image" />
        }
    });
    html(view! {
        <title>{title.to_string()}</title>
        <meta name="description" content=description.to_string() />
        <link rel="icon" href=link("icon.svg") />
        {alternates.collect_view()}
        {shared.map(property)}
        {located}
    })
}

pub fn body(topic: Topic, article: AnyView) -> impl IntoView {
    let translation = move |other: UiLanguage| {
        view! {
            <a
                href=link(&topic.address(other))
                lang=other.tag()
                hreflang=other.tag()
                aria-current={(other == ui_language()).then_some("page")}
            >
                {other.own_name()}
            </a>
        }
    };
    view! {
        <header>
            <a class="brand" href=app_link(&[])>
                "Kankyu "
                <span lang="ja">"緩急"</span>
            </a>
            {Topic::Contents.anchor()}
            // Ticked, it pauses what would play, and plays what reduced motion has paused.
            <label class="playing">
                <input type="checkbox" autocomplete="off" />
                <span class="pause">{said(Key::Pause)}</span>
                <span class="play">{said(Key::Play)}</span>
            </label>
        </header>
        <main>{article}</main>
        <footer>
            <p>{Line::Footer.say()}</p>
            <p>{Topic::Joins.anchor()} {Topic::Lerp.anchor()}</p>
            <nav aria-label=said(Key::Language)>{UiLanguage::all().map(translation).collect_view()}</nav>
            <div inner_html=bird_symbol()></div>
        </footer>
    }
}

/// A page's name, a sentence about it, and its way into the app.
#[component]
pub fn Opening(
    heading: String,
    lead: String,
    action: Line,
    href: String,
    /// Other names for the same thing.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    view! {
        <div class="opening">
            <h1>{heading}</h1>
            {children.map(|children| view! { <p class="aliases">{children()}</p> })}
            <p class="lead">{lead}</p>
            <a class="primary" href=href>
                {action.say()}
            </a>
        </div>
    }
}

#[component]
pub fn Section(title: Line, children: Children) -> impl IntoView {
    view! {
        <section>
            <h2>{title.say()}</h2>
            {children()}
        </section>
    }
}
