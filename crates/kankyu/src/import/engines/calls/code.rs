//! Pasted code, indexed once for all the engines.

use std::collections::BTreeMap;

use super::Engine;
use crate::error::Error;
use crate::import::tree::{Kind, Link, Node};
use crate::import::{MAX_CLAIMS, Settings, Source};

pub(crate) struct Code<'a> {
    pub source: &'a Source<'a>,
    /// Every path and string, in the order of the text.
    pub places: Vec<Place<'a>>,
    /// Every call among them, with its path.
    calls: Vec<(&'a Node<'a>, &'a Link<'a>)>,
    /// What each variable is given; `None` if it is given more than one thing.
    assigned: BTreeMap<&'a str, Option<&'a Node<'a>>>,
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
        let (mut places, mut assigned) = (Vec::new(), BTreeMap::new());
        for &owner in &source.nodes {
            let calls = owner.links().iter().map(|link| (Some(link), link.items()));
            for (call, items) in calls.chain([(None, owner.items())]) {
                for (index, item) in items.iter().enumerate() {
                    let (key, group) = (item.pair().map_or("", |(key, _)| key), Settings(items));
                    let terms = item.value().terms().iter();
                    let named =
                        terms.filter(|term| matches!(term.kind, Kind::Path(_) | Kind::Text(_)));
                    places.extend(named.map(|value| Place {
                        value,
                        key,
                        group,
                        index,
                        call,
                        owner,
                    }));
                    if call.is_none() && is_assignment(item) {
                        let once = assigned.entry(key).or_insert(Some(item.value()));
                        *once = once.filter(|first| first.text == item.value().text);
                    }
                }
            }
        }
        places.sort_unstable_by_key(|place| place.value.at);
        let paths = places.iter().map(|place| place.value);
        let links = paths.flat_map(|path| path.links().iter().map(move |link| (path, link)));
        let calls = links.filter(|(_, link)| link.arguments.is_some()).collect();
        Self {
            source,
            places,
            calls,
            assigned,
        }
    }

    /// What a variable stands for, if the text gives it one value; or else `value` itself.
    pub fn resolved(&self, value: Option<&'a Node<'a>>) -> Option<&'a Node<'a>> {
        let name = value
            .filter(|value| value.links().len() == 1)
            .and_then(Node::word);
        name.and_then(|name| self.assigned(name)).or(value)
    }

    /// The value of a key, which may stand alone for the variable of its name, as in `{ duration }`.
    pub fn value_of(&self, settings: Settings<'a>, key: &str) -> Option<&'a Node<'a>> {
        self.resolved(
            settings
                .get(key)
                .or(settings.0.iter().find(|item| item.text == key)),
        )
    }

    /// The same for a key that shapes the motion, which is refused if it is left to a spread.
    pub fn setting(
        &self,
        settings: Settings<'a>,
        key: &str,
    ) -> Result<Option<&'a Node<'a>>, Error> {
        let value = self.value_of(settings, key);
        value.map_or_else(|| settings.setting(key), |value| Ok(Some(value)))
    }

    /// The one value that the text gives to a variable.
    pub fn assigned(&self, name: &str) -> Option<&'a Node<'a>> {
        *self.assigned.get(name)?
    }

    /// The variable called `duration`, for an engine whose calls have none.
    pub fn duration(&self) -> Option<&'a Node<'a>> {
        let names = ["duration", "Duration", "DURATION"];
        names.into_iter().find_map(|name| self.assigned(name))
    }

    /// The first few calls with exactly one of these names, each with its path.
    pub fn calls(&self, names: &str) -> Vec<(&'a Node<'a>, &'a Link<'a>)> {
        let names = self.source.present(names);
        if names.is_empty() {
            return Vec::new();
        }
        let wanted = self
            .calls
            .iter()
            .filter(|(_, link)| names.contains(&link.name));
        wanted.take(MAX_CLAIMS).copied().collect()
    }

    /// Whether the text has this anywhere outside comments.
    pub fn has(&self, text: &str) -> bool {
        self.source.root.text.contains(text)
    }

    pub fn is_for(&self, engine: &Engine) -> bool {
        self.source.hints.engine == Some(engine)
    }
}

/// Whether this is `name = value`, and not `name: value`.
fn is_assignment(item: &Node) -> bool {
    item.text[..item.value().at - item.at].contains('=')
}
