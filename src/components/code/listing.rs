use kankyu_snippets::{Token, highlight};
use leptos::html::Pre;
use leptos::prelude::*;

use crate::context::use_store;
use crate::reactive::Derived;
use crate::state::code::Code;

/// In pixels, as the style sheet has them for `pre`.
const LINE_HEIGHT: i32 = 18;
const PADDING: i32 = 6;

/// Longer code is thousands of numbers, which are slow to colour and which nobody reads.
const MAX_COLOURED_BYTES: usize = 16_000;

/// The code, coloured, and scrolled to its formula if it does not all fit.
#[component]
pub fn Listing(code: Derived<Code>) -> impl IntoView {
    let pre = NodeRef::<Pre>::new();
    // The sheet hides the code while it is closed, which loses the scroll position.
    let subject = use_store().select(move |page| {
        (
            code.read().entry.clone(),
            code.read().formula.clone(),
            page.browsing.sheet_open,
        )
    });
    Effect::new(move || {
        let lines = subject.read().1.clone();
        request_animation_frame(move || {
            if let Some(pre) = pre.try_get_untracked().flatten() {
                // Of a function that does not fit, the end is the formula, and the start is constants.
                let [top, bottom] =
                    [lines.start, lines.end].map(|line| line as i32 * LINE_HEIGHT + PADDING);
                let start = if lines.start == 0 { 0 } else { top };
                pre.set_scroll_top(start.max(bottom + PADDING - pre.client_height()));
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
