//! Finding a spring's place in pasted text, and claiming it.

use std::ops::Range;

use crate::error::Error;
use crate::import::tree::{Link, Node, is_like_any};
use crate::import::{Evidence, Found, Reading, Source};

/// The calls of any of the `names`, each before those inside it.
pub(super) fn calls<'a>(source: &Source<'a>, names: &str) -> Vec<&'a Link<'a>> {
    Vec::from_iter(source.calls(names).into_iter().map(|(_, call)| call))
}

/// The innermost of some [`calls`] that is around the byte `at`.
pub(super) fn enclosing<'a>(calls: &[&'a Link<'a>], at: usize) -> Option<&'a Link<'a>> {
    calls.iter().rfind(|call| call.span.contains(&at)).copied()
}

/// From the first item with one of the `keys` to the last.
pub(super) fn hull(items: &[Node], keys: &str) -> Range<usize> {
    let is_own = |item: &&Node| item.pair().is_some_and(|(key, _)| is_like_any(key, keys));
    let start = items.iter().find(is_own).map_or(0, |item| item.at);
    start..items.iter().rfind(is_own).map_or(0, |item| item.span().end)
}

/// Claims `span` with each rival reading that moves unlike those before it.
pub(super) fn offer(
    found: &mut Found,
    span: Range<usize>,
    evidence: Evidence,
    rivals: &[Result<Reading, Error>],
) {
    for (index, rival) in rivals.iter().enumerate() {
        let is_alike = |earlier: &Result<Reading, Error>| match (earlier, rival) {
            (Ok(earlier), Ok(rival)) => earlier.subject == rival.subject,
            _ => false,
        };
        if !rivals[..index].iter().any(is_alike) {
            found.add(span.clone(), evidence, rival.clone());
        }
    }
}

/// From the call that makes a spring through the last of the `keys` that the text has.
pub(super) fn spread(source: &Source, maker: &Link, keys: &str) -> Range<usize> {
    let values = source.pairs().filter(|(key, _)| is_like_any(key, keys));
    let end = values.map(|(_, value)| value.span().end).max();
    maker.span.start..maker.span.end.max(end.unwrap_or(0))
}
