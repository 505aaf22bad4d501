//! Pasted code, indexed once for all the engines.

use super::Engine;
use crate::import::tree::{Kind, Link, Node};
use crate::import::{Settings, Source};

pub(crate) struct Code<'a> {
    pub source: &'a Source<'a>,
    /// Every path and string, in the order of the text.
    pub places: Vec<Place<'a>>,
}

/// A path or a string, and where it stands.
#[derive(Clone, Copy)]
pub(crate) struct Place<'a> {
    pub value: &'a Node<'a>,
    /// The key or variable that it is given to; or empty.
    pub key: &'a str,
    /// The list or arguments that it is among, and its place there.
    pub group: Settings<'a>,
    pub index: usize,
    /// The call that those are arguments of.
    pub call: Option<&'a Link<'a>>,
    /// The list, or the path that has the call.
    pub owner: &'a Node<'a>,
}

impl Place<'_> {
    /// Whether it is an argument of a call with one of these names.
    pub fn is_in(&self, names: &str) -> bool {
        self.call
            .is_some_and(|call| super::is_among(call.name, names))
    }
}

impl<'a> Code<'a> {
    pub fn new(source: &'a Source<'a>) -> Self {
        let mut code = Self {
            source,
            places: Vec::new(),
        };
        code.visit(source.root);
        code
    }

    fn visit(&mut self, owner: &'a Node<'a>) {
        let calls = owner.links().iter().map(|link| (Some(link), link.items()));
        for (call, items) in calls.chain([(None, owner.items())]) {
            for (index, item) in items.iter().enumerate() {
                let (key, group) = (item.pair().map_or("", |(key, _)| key), Settings(items));
                if call.is_none_or(|call| call.moves(item)) {
                    self.add(Place {
                        value: item.value(),
                        key,
                        group,
                        index,
                        call,
                        owner,
                    });
                }
            }
        }
    }

    fn add(&mut self, place: Place<'a>) {
        match &place.value.kind {
            Kind::Run(terms) => terms
                .iter()
                .for_each(|value| self.add(Place { value, ..place })),
            kind => {
                self.places
                    .extend(matches!(kind, Kind::Path(_) | Kind::Text(_)).then_some(place));
                self.visit(place.value);
            }
        }
    }

    /// The key or variable that a path is given to; or empty.
    pub fn key_of(&self, path: &Node) -> &'a str {
        let found = self
            .places
            .binary_search_by_key(&path.at, |place| place.value.at);
        found.map_or("", |index| self.places[index].key)
    }

    /// The one value that the text assigns to a library's field, such as `DOTween.defaultEaseType`.
    pub fn assigned(&self, name: &str) -> Option<&'a Node<'a>> {
        let nodes = self.source.has(name).then_some(&self.source.nodes)?.iter();
        let is_it =
            |node: &&&Node| node.pair().is_some_and(|it| it.0 == name) && node.head().contains('=');
        let mut values = nodes.filter(is_it).map(|node| node.value());
        let first = values.next()?;
        values
            .all(|value| value.text == first.text)
            .then_some(first)
    }

    /// The variable called `duration`, for an engine whose calls have none.
    pub fn duration(&self) -> Option<&'a Node<'a>> {
        let names = ["duration", "Duration", "DURATION"];
        names.into_iter().find_map(|name| self.assigned(name))
    }

    pub fn is_for(&self, engine: &Engine) -> bool {
        self.source.hints.engine == Some(engine)
    }
}
