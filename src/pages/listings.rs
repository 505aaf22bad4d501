//! Code in every language. Without script each listing follows the last; `site/page.js` makes them tabs.

use kankyu_snippets::{Language, Options, Snippet, Token, highlight};
use leptos::prelude::*;

use super::edition::{Line, said};
use super::html;
use crate::locale::Key;
use crate::state::page::Page;

/// A shake takes hundreds of keyframes, which are left to the app.
const MAX_CSS_BYTES: usize = 4000;

#[derive(Clone)]
pub struct Listing {
    /// As in the app's links.
    key: &'static str,
    title: &'static str,
    entry: Option<String>,
    coloured: String,
}

/// The options that the app begins with.
pub fn options(language: Language) -> Options {
    let mut options = Page::default().options();
    options.language = language;
    options
}

impl Listing {
    pub fn new(key: &'static str, title: &'static str, code: Snippet, colours: Language) -> Self {
        // These short elements leave room for a recipe's code in six languages.
        let piece = |(token, text): (Token, &str)| {
            let text = text.to_string();
            match token {
                Token::Comment => view! { <i>{text}</i> }.into_any(),
                Token::Keyword => view! { <b>{text}</b> }.into_any(),
                Token::Number => view! { <var>{text}</var> }.into_any(),
                _ => text.into_any(),
            }
        };
        let pieces = highlight(&code.code, colours).into_iter().map(piece);
        Self {
            key,
            title,
            coloured: html(pieces.collect_view()),
            entry: (!code.entry.is_empty()).then_some(code.entry),
        }
    }

    pub fn css(code: Snippet) -> Option<Self> {
        (code.code.len() <= MAX_CSS_BYTES).then(|| Self::new("css", "CSS", code, Language::CSharp))
    }

    pub fn in_every_language(write: impl Fn(Options) -> Snippet) -> Vec<Self> {
        let listing = |&language: &Language| {
            let code = write(options(language));
            Self::new(language.key(), language.title(), code, language)
        };
        Language::ALL.iter().map(listing).collect()
    }
}

#[component]
pub fn Listings(
    /// What the code is of.
    name: String,
    listings: Vec<Listing>,
) -> impl IntoView {
    let tab = |listing: &Listing| view! { <a href=format!("#{}", listing.key)>{listing.title}</a> };
    let tabs = listings.iter().map(tab).collect_view();
    let listing = |listing: Listing| {
        view! {
            <div class="listing" id=listing.key>
                <h2>{Line::CodeIn.with(&[("name", &name), ("language", listing.title)])}</h2>
                <pre tabindex="0" data-lang=listing.key data-entry=listing.entry inner_html=listing.coloured></pre>
            </div>
        }
    };
    view! {
        <div class="box listings">
            <div class="bar">
                <nav aria-label=said(Key::Code)>{tabs}</nav>
                <button type="button" class="primary" data-testid="copy" aria-live="polite" data-done=said(Key::Copied)>
                    {said(Key::Copy)}
                </button>
            </div>
            {listings.into_iter().map(listing).collect_view()}
            <p class="hint" role="status" data-refused=said(Key::CodeNotCopied)>
                {Line::Licence.say()}
            </p>
        </div>
    }
}
