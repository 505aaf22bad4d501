//! A tween that is set up by a chain of calls, in one statement or in several.

use std::ops::Range;

use super::Code;
use crate::import::MAX_CLAIMS;
use crate::import::tree::{Link, Node};

pub(crate) struct Chain<'a> {
    /// The call that makes the tween, if the text has it.
    pub start: Option<&'a Link<'a>>,
    /// The path that it begins in.
    pub path: &'a Node<'a>,
    pub span: Range<usize>,
    /// The calls that follow.
    pub setters: Vec<&'a Link<'a>>,
    /// The variable that holds it; or empty.
    variable: &'a str,
}

impl<'a> Chain<'a> {
    /// The last setter of this name.
    pub fn link(&self, name: &str) -> Option<&'a Link<'a>> {
        self.setters.iter().copied().rfind(|link| link.is(name))
    }

    /// Its first argument.
    pub fn given(&self, name: &str) -> Option<&'a Node<'a>> {
        Some(self.link(name)?.items().first()?.value())
    }
}

impl<'a> Code<'a> {
    /// The tweens of a library. `start` finds the call in a path that makes one. Later statements
    /// on the variable that holds it belong to it, and a path with a setter that `is_own` stands
    /// for a tween that was made elsewhere.
    pub fn chains(
        &self,
        start: fn(&[Link]) -> Option<usize>,
        is_own: fn(&Link) -> bool,
    ) -> Vec<Chain<'a>> {
        let mut chains: Vec<Chain> = Vec::new();
        for place in &self.places {
            let (path, links) = (place.value, place.value.links());
            let made = start(links);
            let first_call = links.iter().position(|link| link.arguments.is_some());
            let Some(first) = made.or(first_call).filter(|_| chains.len() <= MAX_CLAIMS) else {
                continue;
            };
            let setters = links[first + usize::from(made.is_some())..].iter();
            let receiver = links[..first].last().map_or("", |link| link.name);
            let holds = |chain: &&mut Chain| !receiver.is_empty() && chain.variable == receiver;
            match chains.iter_mut().rfind(holds).filter(|_| made.is_none()) {
                Some(chain) => {
                    chain.setters.extend(setters);
                    chain.span.end = chain.span.end.max(path.span().end);
                }
                None if made.is_some() || links.iter().any(is_own) => chains.push(Chain {
                    start: made.map(|at| &links[at]),
                    path,
                    span: path.span(),
                    setters: setters.collect(),
                    variable: if made.is_some() { place.key } else { receiver },
                }),
                None => {}
            }
        }
        chains
    }
}
