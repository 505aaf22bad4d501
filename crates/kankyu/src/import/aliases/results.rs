//! Settings on what a function of the text returns, as in `Fade().SetLoops(2)`.

use crate::error::not_read;
use crate::import::Source;
use crate::import::found::Claim;
use crate::import::tree::{Link, Node, function_length};

/// The name of each function that has a setting made on its result, with that setting.
#[derive(Default)]
pub struct Results<'a>(Vec<(&'a str, &'a Node<'a>)>);

impl<'a> Results<'a> {
    /// Records that `setter` acts on what the calls among these `links` give.
    pub fn add(&mut self, links: &[Link<'a>], setter: &'a Node<'a>) {
        let calls = links.iter().filter(|link| link.arguments.is_some());
        self.0.extend(calls.map(|call| (call.name, setter)));
    }

    /// Refuses every motion in those functions, as any may be part of what is returned.
    pub fn refuse(mut self, source: &Source, claims: &mut [Claim]) {
        if self.0.is_empty() {
            return;
        }
        self.0.sort_by_key(|it| it.0);
        let text = source.root.text;
        let erased = source.functions.iter().map(|it| (it.0.as_str(), it.1));
        let in_text = source.nodes.iter().filter_map(|it| function_head(it, text));
        let with_setters = |(name, at)| {
            let rest = &self.0[self.0.partition_point(|it| it.0 < name)..];
            let own = &rest[..rest.partition_point(|it| it.0 == name)];
            (!own.is_empty()).then_some((at, own))
        };
        for (at, own) in source.capped(erased.chain(in_text).filter_map(with_setters)) {
            let body = at..at + text.get(at..).map_or(0, function_length);
            // A wrapper may have the name of the library's call that it sets up.
            let Some((_, setter)) = own.iter().find(|it| !body.contains(&it.1.at)) else {
                continue;
            };
            let inside = claims.iter_mut().filter(|it| body.contains(&it.span.start));
            for reading in inside.flat_map(|claim| &mut claim.outcome) {
                reading.refusal.get_or_insert(not_read(setter.text));
            }
        }
    }
}

/// The name and the place of a function whose name was not erased: `Fade() { … }` or `fade = () => …`.
fn function_head<'a>(node: &Node<'a>, text: &str) -> Option<(&'a str, usize)> {
    if let Some((name, value)) = node.pair() {
        let starts_body = |term: &Node| term.text == "=>" || term.text.starts_with("function");
        let is_function = value.terms().iter().any(starts_body);
        return is_function.then_some((name, node.at));
    }
    let head = node.links().last().filter(|it| it.arguments.is_some())?;
    let ahead = text[head.span.end..].trim_start();
    (ahead.starts_with('{') || ahead.starts_with("=>")).then_some((head.name, head.span.start))
}
