use kankyu_snippets::{Token, highlight};
use leptos::html::Pre;
use leptos::prelude::*;

use crate::context::use_store;
use crate::reactive::Derived;
use crate::state::code::Code;

/// In pixels, as the style sheet has it for `pre`.
const LINE_HEIGHT: usize = 18;

/// Longer code is thousands of numbers, which are slow to colour and which nobody reads.
const MAX_COLOURED_BYTES: usize = 8000;

/// The code, coloured, and scrolled to its formula if it does not all fit.
#[component]
pub fn Listing(code: Derived<Code>) -> impl IntoView {
    let pre = NodeRef::<Pre>::new();
    // The sheet hides the code while it is closed, which loses the scroll position.
    let subject = use_store().select(move |page| {
        (
            code.read().entry.clone(),
            code.read().main_line,
            page.browsing.sheet_open,
        )
    });
    Effect::new(move || {
        let line = subject.read().1;
        request_animation_frame(move || {
            if let Some(pre) = pre.try_get_untracked().flatten() {
                pre.set_scroll_top((line * LINE_HEIGHT) as i32);
            }
        });
    });
    let pieces = move || {
        let code = code.read();
        let pieces = match code
            .colours
            .filter(|_| code.text.len() < MAX_COLOURED_BYTES)
        {
            Some(language) => highlight(&code.text, language),
            None => vec![(Token::Plain, &*code.text)],
        };
        let piece = |(token, text): (Token, &str)| view! { <span class=class_of(token)>{text.to_string()}</span> };
        pieces
            .into_iter()
            .filter(|(_, text)| !text.is_empty())
            .map(piece)
            .collect_view()
    };
    view! {
        <pre
            node_ref=pre
            tabindex="0"
            data-testid="snippet"
            data-entry=move || code.read().entry.clone()
            data-seconds=move || code.read().seconds.to_string()
        >
            {pieces}
        </pre>
    }
}

fn class_of(token: Token) -> &'static str {
    match token {
        Token::Comment => "comment",
        Token::Keyword => "keyword",
        Token::Number => "literal",
        _ => "plain",
    }
}
