//! What a dialect is given to read.

use std::cell::Cell;

use super::MAX_CLAIMS;
use super::settings::Settings;
use super::tree::{Copied, Kind, Link, Node, distinct, is_like_any, same};
use crate::curve::engine::Engine;

/// The statements that set up one object are no further apart than this.
const NEAR: usize = 16;

/// What is known beside the text.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Hints {
    /// The engine that the person uses. Its reading comes first where the text allows several.
    pub engine: Option<&'static Engine>,
    /// The duration that the motion will have if the text states none. Some engines give a
    /// period in seconds, so their curve depends on it.
    pub seconds: Option<f64>,
}

/// Some pasted text, parsed.
pub(crate) struct Source<'a> {
    /// The text as it was pasted, for a format that has a parser of its own.
    pub raw: &'a str,
    /// The list of its statements. Its text has no comments or declarations, and has the value of
    /// each constant in place of its name.
    pub root: &'a Node<'a>,
    /// Every node, each before its parts.
    pub nodes: Vec<&'a Node<'a>>,
    pub hints: Hints,
    /// Its imports and declarations of types, which may tell its library.
    pub imports: &'a str,
    /// Where its constants were written out.
    pub(super) copies: &'a [Copied],
    /// The names of its functions that are erased from the root's text, each with its place.
    pub(super) functions: &'a [(String, usize)],
    /// Whether a dialect left some of it unread, as it was past a limit.
    pub(super) is_cut_short: Cell<bool>,
    paths: Vec<&'a Node<'a>>,
    links: Vec<&'a Link<'a>>,
    pairs: Vec<(&'a str, &'a Node<'a>)>,
    groups: Vec<(&'a Node<'a>, Settings<'a>)>,
    /// Each name and key, once and in order.
    names: Vec<&'a str>,
}

impl<'a> Source<'a> {
    pub fn new(raw: &'a str, root: &'a Node<'a>, hints: Hints) -> Self {
        let mut nodes = Vec::new();
        root.flatten(&mut nodes);
        let (mut paths, mut links, mut groups, mut names) = (vec![], vec![], vec![], vec![]);
        let mut pairs = Vec::new();
        for &node in &nodes {
            if let Some((key, value)) = node.pair() {
                pairs.push((key, value));
                names.push(key);
            } else if !node.items().is_empty() {
                groups.push((node, Settings(node.items())));
            } else if !node.links().is_empty() {
                paths.push(node);
            }
            for link in node.links() {
                links.push(link);
                names.push(link.name);
                if !link.items().is_empty() {
                    groups.push((node, Settings(link.items())));
                }
            }
        }
        Self {
            raw,
            root,
            nodes,
            hints,
            imports: "",
            copies: &[],
            functions: &[],
            is_cut_short: Cell::new(false),
            paths,
            links,
            pairs,
            groups,
            names: distinct(names),
        }
    }

    /// Every name, call and chain of calls.
    pub fn paths(&self) -> impl Iterator<Item = &'a Node<'a>> {
        self.paths.iter().copied()
    }

    /// Every link of every path.
    pub fn links(&self) -> impl Iterator<Item = &'a Link<'a>> {
        self.links.iter().copied()
    }

    /// Every key with its value.
    pub fn pairs(&self) -> impl Iterator<Item = (&'a str, &'a Node<'a>)> {
        self.pairs.iter().copied()
    }

    /// Each name and key, once.
    pub fn names(&self) -> impl Iterator<Item = &'a str> {
        self.names.iter().copied()
    }

    /// Whether a name or a key starts with one of the `stems`, which have spaces between them. It
    /// is quick, so a dialect asks before it walks the tree.
    pub fn has(&self, stems: &str) -> bool {
        stems.split(' ').any(|stem| {
            let next = self.names.partition_point(|name| *name < stem);
            self.names
                .get(next)
                .is_some_and(|name| name.starts_with(stem))
        })
    }

    /// The first [`MAX_CLAIMS`] of some things. If there are more, the user is told.
    pub fn capped<T>(&self, things: impl Iterator<Item = T>) -> Vec<T> {
        let mut first = Vec::from_iter(things.take(MAX_CLAIMS + 1));
        if first.len() > MAX_CLAIMS {
            first.pop();
            self.cut_short();
        }
        first
    }

    /// Records that some of the text is left unread, as it is past a limit.
    pub fn cut_short(&self) {
        self.is_cut_short.set(true);
    }

    /// The calls with exactly one of these names, each with its path, in the order of the text.
    pub fn calls(&self, names: &str) -> Vec<(&'a Node<'a>, &'a Link<'a>)> {
        let names = Vec::from_iter(
            names
                .split(' ')
                .filter(|it| self.names.binary_search(it).is_ok()),
        );
        let paths = self.paths().take_while(|_| !names.is_empty());
        let links = paths.flat_map(|path| path.links().iter().map(move |link| (path, link)));
        let mut calls =
            self.capped(links.filter(|(_, it)| it.arguments.is_some() && names.contains(&it.name)));
        calls.sort_unstable_by_key(|(_, call)| call.span.start);
        calls
    }

    /// What is around the byte `at`, innermost first: each list or path, its items or arguments
    /// there, and the place among them of the one that has the byte.
    pub fn around(&self, at: usize) -> Vec<(&'a Node<'a>, &'a [Node<'a>], usize)> {
        let (mut around, mut node) = (Vec::new(), self.root);
        loop {
            let parts = match &node.kind {
                Kind::List(parts) | Kind::Run(parts) => parts,
                Kind::Path(links) => {
                    let link = links.get(links.partition_point(|link| link.span.end <= at));
                    link.map_or(&[][..], Link::items)
                }
                _ => &[],
            };
            let index = parts.partition_point(|part| part.span().end <= at);
            let Some(part) = parts.get(index).filter(|part| part.at <= at) else {
                around.reverse();
                return around;
            };
            around.extend((!matches!(node.kind, Kind::Run(_))).then_some((node, parts, index)));
            node = part.value();
        }
    }

    /// The value that one of `names` has on the same object as the byte `at`: by a setter in its
    /// own chain of calls, or by a statement or an attribute beside it.
    pub fn beside(&self, at: usize, names: &str) -> Option<&'a Node<'a>> {
        let set_by = |item: &'a Node<'a>| {
            let mut calls = item.value().links().iter().take(MAX_CLAIMS);
            let call = calls.find(|link| is_like_any(link.name, names));
            let pair = item.pair().filter(|(key, _)| is_like_any(key, names));
            pair.map(|pair| pair.1)
                .or(call.and_then(|call| call.items().first()))
        };
        let around = self.around(at);
        let block = around.iter().position(|it| it.0.links().is_empty())?;
        let (_, items, index) = around[block];
        let object = |item: &Node<'a>| if item.renews() { "" } else { item.variable() };
        // `let a = make(…)` is about `a`, but `interpolator = …` about the object of its block.
        let statement = &items[index];
        let later = items[index + 1..].iter().take(NEAR);
        let is_made = statement.value().links().len() > 2
            || statement.head().trim_end_matches([' ', '=']).contains(' ')
            || later.clone().any(|it| object(it) == statement.variable());
        let own = if is_made {
            statement.variable()
        } else {
            object(statement)
        };
        // What a class makes and no variable holds, as in `Animator.of(…).start()`, stands alone.
        let is_held = statement.pair().is_some() || !own.starts_with(char::is_uppercase);
        let goes_on = |item: &&Node| {
            !(item.text.starts_with(['<', '/', '>']) || item.renews() && item.variable() == own)
        };
        let is_new = is_made && statement.renews();
        let before = items[..index]
            .iter()
            .rev()
            .take(if is_new { 0 } else { NEAR });
        let near = before.take_while(goes_on).chain(later.take_while(goes_on));
        let chained = around[..=block].iter().map(|it| &it.1[it.2]);
        // Kotlin's `make(…).apply { … }`.
        let (made, applied) = match statement.value().terms() {
            [.., path, block] if path.word() == Some("apply") => (Some(path), block.terms()),
            _ => (None, &[][..]),
        };
        let applied = applied.iter().flat_map(|it| it.items().iter().chain([it]));
        let near = near.filter(|item| is_held && object(item) == own);
        (chained.chain(made).chain(applied.take(NEAR)).chain(near)).find_map(set_by)
    }

    /// Every list, the root among them, and the arguments of every call, each with its node.
    pub fn groups(&self) -> impl Iterator<Item = (&'a Node<'a>, Settings<'a>)> {
        self.groups.iter().copied()
    }

    /// Each value that one of `names` is given, as a key or as a setter.
    pub fn values(&self, names: &[&str]) -> impl Iterator<Item = &'a Node<'a>> {
        let calls = self
            .links()
            .filter_map(|link| Some((link.name, link.items().first()?)));
        let is_mentioned = self.mentions(names);
        let all = self.pairs().chain(calls).take_while(move |_| is_mentioned);
        all.filter(|it| names.iter().any(|name| same(name, it.0)))
            .map(|it| it.1)
    }

    /// The only such value, if there is only one.
    pub fn sole(&self, names: &[&str]) -> Option<&'a Node<'a>> {
        let mut values = self.values(names);
        let value = values.next()?;
        // In XML, a value runs on into the end of its tag.
        let quoted = value.terms().first().filter(|term| term.string().is_some());
        values.next().is_none().then_some(quoted.unwrap_or(value))
    }

    /// Whether any name or key is one of `names`. It reads them all, so ask once.
    pub fn mentions(&self, names: &[&str]) -> bool {
        let known = |word: &&str| names.iter().any(|name| same(name, word));
        self.names.iter().any(known)
    }
}
