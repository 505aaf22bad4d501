//! What a dialect is given to read.

use super::settings::Settings;
use super::tree::{Link, Node, same};
use crate::curve::engine::Engine;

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
    /// The list of its statements. Its text is all that was pasted, without comments.
    pub root: &'a Node<'a>,
    /// Every node, each before its parts.
    pub nodes: Vec<&'a Node<'a>>,
    pub hints: Hints,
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
        names.sort_unstable();
        names.dedup();
        Self {
            raw,
            root,
            nodes,
            hints,
            paths,
            links,
            pairs,
            groups,
            names,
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

    /// Those of the `names` that the text has, exactly, as a name or a key. With none, there is no
    /// need to walk the tree.
    pub fn present<'n>(&self, names: &'n str) -> Vec<&'n str> {
        let is_present = |name: &&str| self.names.binary_search(name).is_ok();
        names.split(' ').filter(is_present).collect()
    }

    /// Every list, the root among them, and the arguments of every call, each with its node.
    pub fn groups(&self) -> impl Iterator<Item = (&'a Node<'a>, Settings<'a>)> {
        self.groups.iter().copied()
    }

    /// The value that one of `names` is given, as a key or as a setter, if there is only one.
    pub fn sole(&self, names: &[&str]) -> Option<&'a Node<'a>> {
        let known = |word: &str| names.iter().any(|name| same(name, word));
        if !self.mentions(names) {
            return None;
        }
        let calls = self
            .links()
            .filter_map(|link| Some((link.name, link.items().first()?)));
        let mut values = self.pairs().chain(calls).filter(|(name, _)| known(name));
        let (_, value) = values.next()?;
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
