//! Pasted text of any language as one tree of calls, lists and key-value pairs.

mod clean;
mod constants;
mod declarations;
mod names;
mod parser;
mod scanner;

use std::ops::Range;

pub(crate) use clean::clean;
pub(crate) use constants::{Copied, resolve};
pub(crate) use declarations::{function_length, without_declarations};
pub(crate) use parser::parse;

/// Whether an object reaches its own fields by this name.
pub(crate) fn is_self(name: &str) -> bool {
    matches!(name, "this" | "self" | "Self" | "widget")
}

/// Whether this word declares a variable.
fn is_declarer(word: &str) -> bool {
    matches!(word, "const" | "let" | "var" | "val")
}

/// A piece of the text.
#[derive(Clone, Debug)]
pub(crate) struct Node<'a> {
    /// The piece as it was written.
    pub text: &'a str,
    /// Its first byte in the text that was parsed.
    pub at: usize,
    pub kind: Kind<'a>,
}

#[derive(Clone, Debug)]
pub(crate) enum Kind<'a> {
    /// `-0.5f`, `300ms`, `75%`, `16.dp`. A suffix that only gives a type is no unit.
    Number { value: f64, unit: &'a str },
    /// What stands between quotes.
    Text(&'a str),
    /// Names and calls joined by `.`, `::` or `->`: `x`, `ease-out`, `Ease.OutBack`, `.spring()`,
    /// `a.b(1).c(2)`. `new`, `const` and type arguments are dropped.
    Path(Vec<Link<'a>>),
    /// What stands in any brackets, or the whole text, split at commas, semicolons and the ends of
    /// statements. `(x)` and a block `{x}` are just `x`, so JSX's `{{ a: 1 }}` is one list.
    List(Vec<Node<'a>>),
    /// `key: value` or `key = value`. The key is without its quotes, and of a path it is the last
    /// name: that of `this.tween.duration = 1` is `duration`.
    Pair(&'a str, Box<Node<'a>>),
    /// Terms side by side or with symbols between them: `speed * dt`, `opacity 1s`. May be empty.
    Run(Vec<Node<'a>>),
    /// An operator, or any other character.
    Symbol,
}

/// One name of a path. Brackets that follow no name, as in `rows[0]`, have an empty one.
#[derive(Clone, Debug)]
pub(crate) struct Link<'a> {
    pub name: &'a str,
    /// `None` unless it is called.
    pub arguments: Option<Vec<Node<'a>>>,
    /// Where the name and its arguments are in the text.
    pub span: Range<usize>,
}

/// Each of the `names` once, in order.
pub(crate) fn distinct(mut names: Vec<&str>) -> Vec<&str> {
    // Most are repeats, and a small cache drops those for less than it costs to sort them.
    let mut recent = [""; 509];
    names.retain(|&name| {
        let hash = (name.bytes()).fold(0_usize, |hash, byte| {
            hash.wrapping_mul(31) ^ usize::from(byte)
        });
        std::mem::replace(&mut recent[hash % 509], name) != name
    });
    names.sort_unstable();
    names.dedup();
    names
}

/// Whether two names are the same but for letter case, `_` and `-`.
pub(crate) fn same(a: &str, b: &str) -> bool {
    let (mut a, mut b) = (a.as_bytes(), b.as_bytes());
    // Every dialect asks this of every name, so it is a plain loop that ends at the first letter.
    loop {
        (a, b) = match (a, b) {
            ([b'_' | b'-', a @ ..], b) | (a, [b'_' | b'-', b @ ..]) => (a, b),
            ([x, a @ ..], [y, b @ ..]) if x.eq_ignore_ascii_case(y) => (a, b),
            _ => return a.is_empty() && b.is_empty(),
        };
    }
}

/// Whether `name` is the [`same`] as one of the `names`, which have spaces between them.
pub(crate) fn is_like_any(name: &str, names: &str) -> bool {
    any_word(names, name, same)
}

/// Whether `name` is exactly one of the `names`, which have spaces between them.
pub(crate) fn is_among(name: &str, names: &str) -> bool {
    any_word(names, name, str::eq)
}

/// Whether `name` matches one of the `names`. Only those with its first letter are compared.
fn any_word(names: &str, name: &str, matches: fn(&str, &str) -> bool) -> bool {
    let Some(&initial) = name.as_bytes().first() else {
        return false;
    };
    let is_mark = |byte| matches!(byte, b'_' | b'-');
    let mut rest = names.as_bytes();
    while let &[first, ..] = rest {
        let start = names.len() - rest.len();
        while let [b'!'..=u8::MAX, after @ ..] = rest {
            rest = after;
        }
        let may_match = first | 0x20 == initial | 0x20 || is_mark(first) || is_mark(initial);
        if may_match && matches(&names[start..names.len() - rest.len()], name) {
            return true;
        }
        rest = rest.get(1..).unwrap_or_default();
    }
    false
}

/// The value of numbers with `+`, `-`, `*` or `/` between them.
pub(crate) fn arithmetic(terms: &[Node]) -> Option<f64> {
    let (first, rest) = terms.split_first()?;
    let (mut sum, mut product) = (0.0, first.literal()?);
    for step in rest.chunks(2) {
        let [sign, next] = step else { return None };
        let next = next.literal()?;
        (sum, product) = match sign.text {
            "+" => (sum + product, next),
            "-" => (sum + product, -next),
            "*" => (sum, product * next),
            "/" => (sum, product / next),
            _ => return None,
        };
    }
    Some(crate::number::rounded(sum + product, 12))
}

// The accessors that are forced inline run a million times on a long paste, and a build for size
// would call them.
impl<'a> Link<'a> {
    /// Whether it has this name, as [`same`] compares.
    pub fn is(&self, name: &str) -> bool {
        same(self.name, name)
    }

    /// Whether this argument may hold a motion. The ease of a `stagger(…)` only spreads delays.
    pub fn moves(&self, argument: &Node) -> bool {
        self.name != "stagger" || !argument.text.starts_with('{')
    }

    /// Its arguments; none if it is not called.
    #[inline(always)]
    pub fn items(&self) -> &[Node<'a>] {
        match &self.arguments {
            Some(items) => items,
            None => &[],
        }
    }
}

impl<'a> Node<'a> {
    pub fn span(&self) -> Range<usize> {
        self.at..self.at + self.text.len()
    }

    /// The links of a path; none for anything else.
    #[inline(always)]
    pub fn links(&self) -> &[Link<'a>] {
        match &self.kind {
            Kind::Path(links) => links,
            _ => &[],
        }
    }

    /// The last link of this name.
    pub fn link(&self, name: &str) -> Option<&Link<'a>> {
        self.links().iter().rfind(|link| link.is(name))
    }

    /// The first argument of the last call of this name: the `2` of `.delay(2)`.
    pub fn given(&self, name: &str) -> Option<&Node<'a>> {
        self.link(name)?.items().first()
    }

    /// The items of a list; none for anything else.
    #[inline(always)]
    pub fn items(&self) -> &[Node<'a>] {
        match &self.kind {
            Kind::List(items) => items,
            _ => &[],
        }
    }

    /// The terms of a run, or else this node alone.
    #[inline(always)]
    pub fn terms(&self) -> &[Node<'a>] {
        match &self.kind {
            Kind::Run(terms) => terms,
            _ => std::slice::from_ref(self),
        }
    }

    #[inline(always)]
    pub fn pair(&self) -> Option<(&'a str, &Node<'a>)> {
        match &self.kind {
            Kind::Pair(key, value) => Some((key, value)),
            _ => None,
        }
    }

    /// The value of a pair, or else this node.
    pub fn value(&self) -> &Node<'a> {
        self.pair().map_or(self, |(_, value)| value)
    }

    /// What stands before the value of a pair: `const a.b = `. Empty for anything else.
    pub fn head(&self) -> &'a str {
        &self.text[..self.value().at - self.at]
    }

    /// The variable that a statement changes: the `a` of `a = 1`, `this.a = 1` and `a.b = 1`.
    pub fn assigned(&self) -> Option<&'a str> {
        let head = self.head();
        head.bytes().rfind(|byte| *byte == b'=')?;
        let mut names = head.split([' ', '.', ':', '=', '-', '>', '?', '!', '(', '[']);
        names.find(|name| !name.is_empty() && !is_self(name) && !is_declarer(name))
    }

    /// Whether a statement gives its variable a whole new value.
    pub fn renews(&self) -> bool {
        (self.pair()).is_some_and(|(key, _)| self.assigned() == Some(key))
    }

    /// The variable that a statement changes, or else whose method it calls; or empty.
    pub fn variable(&self) -> &'a str {
        let links = self.value().terms().last().map_or(&[][..], Node::links);
        let mut owners = links[..links.len().saturating_sub(1)].iter();
        let first = owners.find(|link| !is_self(link.name));
        let receiver = first.filter(|link| link.arguments.is_none());
        (self.assigned().or(receiver.map(|link| link.name))).unwrap_or_default()
    }

    /// Whether this value turns its setting off.
    pub fn is_off(&self) -> bool {
        self.literal() == Some(0.0) || is_among(self.text, "false False NO null nil undefined")
    }

    /// What a string holds.
    #[inline(always)]
    pub fn string(&self) -> Option<&'a str> {
        match self.kind {
            Kind::Text(text) => Some(text),
            _ => None,
        }
    }

    /// What a string holds, or the last name of a path that does not end in a call.
    pub fn word(&self) -> Option<&'a str> {
        let last = self.links().last().filter(|link| link.arguments.is_none());
        self.string().or(last.map(|link| link.name))
    }

    /// A number and its unit. It may be in quotes, or be worked out from numbers.
    pub fn quantity(&self) -> Option<(f64, &'a str)> {
        let found = match &self.kind {
            Kind::Number { value, unit } => (*value, *unit),
            Kind::Text(text) => scanner::whole_number(text.trim())?,
            Kind::Run(terms) => (arithmetic(terms)?, ""),
            _ => return None,
        };
        Some(found).filter(|(value, _)| value.is_finite())
    }

    /// A number that has no unit.
    pub fn literal(&self) -> Option<f64> {
        let (value, unit) = self.quantity()?;
        unit.is_empty().then_some(value)
    }

    /// Adds this node and all inside it to `nodes`, each before its parts.
    pub fn flatten<'n>(&'n self, nodes: &mut Vec<&'n Node<'a>>) {
        nodes.push(self);
        match &self.kind {
            Kind::List(parts) | Kind::Run(parts) => {
                parts.iter().for_each(|part| part.flatten(nodes));
            }
            Kind::Path(links) => {
                for link in links {
                    let arguments = link.items().iter().filter(|item| link.moves(item));
                    arguments.for_each(|argument| argument.flatten(nodes));
                }
            }
            Kind::Pair(_, value) => value.flatten(nodes),
            Kind::Number { .. } | Kind::Text(_) | Kind::Symbol => {}
        }
    }
}
