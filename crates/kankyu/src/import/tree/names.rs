//! Where a text defines its names, and where it uses them.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use super::{Kind, Link, Node, distinct, is_among, is_declarer};

/// Calls that give a changed copy of an animation, and leave it as it is.
pub(super) const COPIERS: &str = "clone reverse delay speed repeatForever repeatCount";

/// Words that may stand before a call, or before an argument, and are no type.
const KEYWORDS: &str = "if for while switch when with catch ref out in await try typeof not by \
    and or is withAnimation repeat";

/// After a colon, these are no values.
const TYPES: &str = "number string boolean any float int bool f32 f64 u32 u64 Float Double Int Long \
    Bool Boolean String CGFloat TimeInterval";

/// A name that is given more values than this stays a variable.
const MAX_DEFINITIONS: usize = 32;

pub(super) struct Definition<'a> {
    pub value: &'a Node<'a>,
    /// A style sheet's value may go on past the commas at which the tree splits it.
    pub span: Range<usize>,
    /// The function whose parameter has it as a default; or empty.
    pub function: &'a str,
    /// The block that declares it, or else the whole text.
    scope: Range<usize>,
}

/// How a name stands among its neighbours.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    Value,
    Operand,
    /// `{ duration }`.
    Shorthand,
    /// `...base`.
    Spread,
}

#[derive(Default)]
pub(super) struct Names<'a> {
    text: &'a str,
    /// `None` for a name that also has a value which the text does not give.
    definitions: BTreeMap<&'a str, Option<Vec<Definition<'a>>>>,
    /// The paths and strings that may use them.
    pub uses: Vec<(&'a Node<'a>, Role)>,
    /// The classes and the like that the text declares.
    pub types: BTreeSet<&'a str>,
    /// The names that are called with arguments, or whose methods are called, in order.
    pub called: Vec<&'a str>,
    /// The parts of declarations that hold no value.
    pub declared: Vec<Range<usize>>,
    /// The name of each function among those, and where that ends.
    pub functions: Vec<(&'a str, usize)>,
}

/// Whether this is a variable of CSS, Sass or Less.
pub(super) fn is_style_variable(name: &str) -> bool {
    name.starts_with("--") || name.starts_with(['$', '@'])
}

fn is_type(value: &Node) -> bool {
    value.links().len() == 1 && is_among(value.text, TYPES)
}

impl<'a> Names<'a> {
    pub fn of(root: &'a Node<'a>) -> Self {
        let mut names = Self {
            text: root.text,
            ..Self::default()
        };
        names.visit(root, Role::Value);
        names.called = distinct(names.called);
        names
    }

    /// The one value that a name has at the byte `at`, or with `None` anywhere.
    pub fn definition(&self, name: &str, at: Option<usize>) -> Option<&Definition<'a>> {
        let all = self.definitions.get(name)?.as_ref()?.iter();
        let mut seen = all.filter(|it| at.is_none_or(|at| it.scope.contains(&at)));
        let (first, text) = (seen.next()?, |it: &Definition| &self.text[it.span.clone()]);
        seen.all(|it| text(it) == text(first)).then_some(first)
    }

    fn visit(&mut self, node: &'a Node<'a>, role: Role) {
        match &node.kind {
            Kind::List(items) => self.list(node, items),
            Kind::Run(terms) => self.run(terms),
            Kind::Path(links) => self.path(node, links, role),
            // A property of CSS has keywords, and none of a script's names.
            Kind::Pair(key, value) if key.contains('-') && value.word() == Some(value.text) => {
                self.uses
                    .extend(is_style_variable(value.text).then_some((&**value, Role::Value)));
            }
            Kind::Pair(_, value) => self.visit(value, Role::Value),
            Kind::Text(_) => self.uses.push((node, role)),
            Kind::Number { .. } | Kind::Symbol => {}
        }
    }

    fn list(&mut self, list: &'a Node<'a>, items: &'a [Node<'a>]) {
        let is_object = list.text.starts_with('{');
        for (index, item) in items.iter().enumerate() {
            if let Some((key, value)) = item.pair() {
                let (head, before) = (item.head(), self.word_before(item.at));
                self.note_type(key, before);
                let is_declared = head.split_once(' ').is_some_and(|it| is_declarer(it.0));
                let follows_type = !before.is_empty() && !is_among(before, "else then do");
                let is_attribute = !is_declared
                    && head.trim_end_matches('{').ends_with('=')
                    && (head.ends_with('{') || value.text.starts_with(['{', '"']));
                // QML's `property int fade: 200`.
                let is_property =
                    follows_type && index > 0 && items[index - 1].text.contains("property ");
                let scope = match is_declared || follows_type {
                    true => list.span(),
                    false => 0..self.text.len(),
                };
                // In `case slow: fade = 2`, a variable stands where a type may.
                if let Some((_, name)) = head.split_once(": ").filter(|it| it.1.contains('=')) {
                    self.forget(name.trim_end_matches([' ', '=']));
                }
                match item.assigned() {
                    Some(owner) if owner != key => self.forget(owner),
                    Some(_) if is_attribute => {}
                    Some(_) => {
                        self.define(key, value, value.span(), "", scope);
                    }
                    None if is_style_variable(key) => {
                        let span = self.style_value(&items[index..]);
                        self.define(key, value, span, "", 0..self.text.len());
                    }
                    None if is_property => self.define(key, value, value.span(), "", scope),
                    None if is_declared && value.terms().len() == 1 || is_type(value) => {
                        self.declared.push(item.span());
                        continue;
                    }
                    None => {}
                }
            }
            self.visit(
                item,
                if is_object {
                    Role::Shorthand
                } else {
                    Role::Value
                },
            );
        }
    }

    fn style_value(&self, items: &[Node]) -> Range<usize> {
        let Range { start, mut end } = items[0].value().span();
        for next in &items[1..] {
            if next.pair().is_some() || self.text[end..next.at].trim() != "," {
                break;
            }
            end = next.span().end;
        }
        start
            ..start
                + self.text[start..end]
                    .trim_end_matches("!default")
                    .trim_end()
                    .len()
    }

    fn run(&mut self, terms: &'a [Node<'a>]) {
        if let [first, _, spread] = terms
            && self.text[first.at..spread.at] == *".."
            && spread.text.starts_with('.')
        {
            return self.visit(spread, Role::Spread);
        }
        match terms {
            // C#'s `Fade { get; set; } = 0.2f`, and C++'s `float fade{0.2f}`.
            [.., name, body, _, value]
                if body.text.contains("get;") && value.quantity().is_some() =>
            {
                return self.define(name.text, value, value.span(), "", 0..self.text.len());
            }
            [.., _, name, value]
                if self.text[name.span().end..].starts_with('{') && value.literal().is_some() =>
            {
                return self.define(name.text, value, value.span(), "", 0..self.text.len());
            }
            _ => {}
        }
        for (index, term) in terms.iter().enumerate() {
            let (before, after) = (terms[..index].last(), terms.get(index + 1));
            // What a style sheet sets for reduced motion is no second value.
            if before
                .is_some_and(|it| it.text.starts_with("@media") && it.text.ends_with("reduce)"))
            {
                continue;
            }
            let next = after.map_or("", |next| next.text);
            let steps =
                |sign| next == sign && terms.get(index + 2).is_some_and(|it| it.text == sign);
            let is_operand = |other: Option<&Node>| {
                other.is_none_or(|it| matches!(it.kind, Kind::Symbol) || it.text.starts_with('-'))
            };
            if matches!(next, "=" | "=>" | "+=" | "-=" | "*=" | "/=" | "in" | "of")
                || steps("+")
                || steps("-")
                || index > 1 && terms[index - 2..index].iter().all(|it| it.text == "+")
            {
                self.parameter(term, "");
            } else if term.word() != Some(term.text)
                || is_style_variable(term.text)
                || is_operand(before) && is_operand(after) && next != "."
            {
                self.visit(term, Role::Operand);
            } else {
                self.note_type(term.text, before.map_or("", |it| it.text));
            }
        }
    }

    fn path(&mut self, path: &'a Node<'a>, links: &'a [Link<'a>], role: Role) {
        let declared = links.iter().position(|link| link.arguments.is_some());
        let declared = declared.filter(|&at| self.is_signature(path, &links[at]));
        if declared.is_none() {
            self.uses.push((path, role));
        }
        for (index, link) in links.iter().enumerate() {
            if declared == Some(index) {
                // A function without a name is a value.
                if !is_among(link.name, "func function") {
                    let bare = link.items().iter().filter(|item| !item.text.contains('='));
                    let end = link.span.start + link.name.len();
                    self.declared.push(link.span.start..end);
                    self.functions.push((link.name, end));
                    self.declared.extend(bare.map(Node::span));
                }
                link.items()
                    .iter()
                    .for_each(|item| self.parameter(item, link.name));
                continue;
            }
            if link.arguments.is_some() && index > 0 && !is_among(link.name, COPIERS) {
                self.called.push(links[index - 1].name);
            }
            if !link.items().is_empty() {
                self.called.push(link.name);
            }
            let mut is_body = link.name == "for";
            for item in link.items() {
                // Elsewhere among arguments, `name = value` only labels one.
                if let Some(name) = item.assigned().filter(|_| is_body) {
                    self.forget(name);
                }
                is_body = item.text.ends_with("=>");
                self.visit(item, Role::Value);
            }
        }
    }

    /// Whether this is the head of a function, and no call.
    fn is_signature(&self, path: &Node, call: &Link) -> bool {
        let is_name = |node: &Node| matches!(node.links(), [only] if only.arguments.is_none());
        let is_typed = match call.items() {
            [kind, next, ..]
                if self.text[kind.span().end..next.at.max(kind.span().end)] == *" " =>
            {
                is_name(kind)
            }
            [first, ..] => {
                matches!(first.terms(), [.., kind, name]
                if kind.word().is_some() && is_name(name) && !is_among(kind.text, KEYWORDS)
                    && !first.text.contains(['-', '$', '@', '(']))
                    || first.pair().is_some_and(|(_, kind)| is_type(kind))
            }
            [] => false,
        };
        let is_method = || {
            self.text[call.span.end..].starts_with(" {")
                && path.links().len() == 1
                && !call.items().is_empty()
                && call.items().iter().all(is_name)
        };
        (is_typed || is_method()) && !is_among(call.name, KEYWORDS) && !call.name.contains('-')
            || matches!(call.name, "func" | "function")
            || matches!(
                self.word_before(path.at),
                "function" | "func" | "fun" | "fn" | "def" | "mixin"
            )
    }

    /// Takes the defaults among parameters. The other names there have no one value.
    fn parameter(&mut self, node: &'a Node<'a>, function: &'a str) {
        match &node.kind {
            Kind::Pair(key, value) if node.head().contains('=') || is_style_variable(key) => {
                self.define(key, value, value.span(), function, 0..self.text.len());
                self.visit(value, Role::Value);
            }
            Kind::Pair(key, _) => self.forget(key),
            Kind::List(parts) | Kind::Run(parts) => {
                parts.iter().for_each(|part| self.parameter(part, function));
            }
            Kind::Path(links) => {
                for link in links {
                    self.forget(link.name);
                    link.items()
                        .iter()
                        .for_each(|item| self.parameter(item, function));
                }
            }
            _ => {}
        }
    }

    fn word_before(&self, at: usize) -> &'a str {
        let before = self.text[..at].strip_suffix(' ').unwrap_or_default();
        let letters = before.bytes().rev().take_while(u8::is_ascii_alphanumeric);
        &before[before.len() - letters.count()..]
    }

    fn note_type(&mut self, name: &'a str, before: &str) {
        if is_among(
            before,
            "class object struct enum interface namespace extension mod",
        ) {
            self.types.insert(name);
        }
    }

    fn define(
        &mut self,
        name: &'a str,
        value: &'a Node<'a>,
        span: Range<usize>,
        function: &'a str,
        scope: Range<usize>,
    ) {
        let known = self.definitions.entry(name).or_insert(Some(Vec::new()));
        known.take_if(|all| all.len() == MAX_DEFINITIONS);
        if let Some(all) = known {
            all.push(Definition {
                value,
                span,
                function,
                scope,
            });
        }
    }

    fn forget(&mut self, name: &'a str) {
        self.definitions.insert(name, None);
    }
}
