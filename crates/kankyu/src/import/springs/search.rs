//! Finding a spring's place in pasted text, and claiming it.

use std::ops::Range;

use crate::error::Error;
use crate::import::tree::{Link, Node, is_like_any};
use crate::import::{Evidence, Found, Reading, Source};
use crate::motion::Loop;

/// The most calls of one kind that are looked at in a text.
const MAX_CALLS: usize = 200;

/// The calls of any of the `names`, each before those inside it.
pub(super) fn calls<'a>(source: &Source<'a>, names: &str) -> Vec<&'a Link<'a>> {
    let names = source.present(names);
    if names.is_empty() {
        return Vec::new();
    }
    let is_wanted = |link: &&Link| link.arguments.is_some() && names.contains(&link.name);
    source.links().filter(is_wanted).take(MAX_CALLS).collect()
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

/// For a library whose way back is the spring afresh, and not the spring played backwards.
pub(super) fn mirrored(mut reading: Reading) -> Reading {
    if reading.looping == Some(Loop::Yoyo) {
        reading.looping = Some(Loop::Mirror);
    }
    reading
}
