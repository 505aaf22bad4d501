//! One pass from text to its tree. It takes any text: what it does not know becomes a symbol, a
//! stray bracket is skipped, and the end of the text closes all that is open.

use std::ops::Range;

use super::clean::{escaped_length, quoted_length};
use super::scanner::{name_length, number, type_arguments_length};
use super::{Kind, Link, Node};
use crate::error::{Error, ErrorKind};

/// The most brackets that may be open at once.
const MAX_DEPTH: usize = 64;

/// Words that add nothing to the name after them.
const FILLERS: [&str; 7] = ["new", "const", "await", "return", "let", "var", "val"];

/// Operators that have a character which means something else alone.
const OPERATORS: [&str; 11] = [
    "===", "!==", "==", "!=", "<=", ">=", "=>", "+=", "-=", "*=", "/=",
];

/// The tree of some text that has no comments. Its root is a list.
pub(crate) fn parse(text: &str) -> Result<Node<'_>, Error> {
    let mut parser = Parser {
        text,
        at: 0,
        depth: 0,
    };
    let mut items = Vec::new();
    while parser.at < text.len() {
        items.append(&mut parser.items(true)?);
    }
    Ok(parser.node(0, Kind::List(items)))
}

fn is_call(link: &Link) -> bool {
    !link.name.is_empty() && !link.items().is_empty()
}

fn after_spaces(text: &str) -> &str {
    &text[text.bytes().take_while(|byte| *byte == b' ').count()..]
}

/// What follows the type and the `=` that `text` starts with. GDScript's type may be empty.
fn after_type(text: &str) -> Option<&str> {
    let is_in_type = |byte: &u8| byte.is_ascii_alphanumeric() || b"_.:<>[]?&".contains(byte);
    let length = text.bytes().take(60).take_while(is_in_type).count();
    let after = after_spaces(&text[length..]);
    after
        .strip_prefix("= ")
        .filter(|_| length == 0 || text[length..].starts_with(' '))
}

struct Parser<'a> {
    text: &'a str,
    at: usize,
    depth: usize,
}

/// An item of a list while it is being read.
#[derive(Default)]
struct Item<'a> {
    /// The key, if it is a pair, and where that starts.
    key: Option<(&'a str, usize)>,
    terms: Vec<Node<'a>>,
    /// Where they are, with any brackets around the first and the last.
    span: Range<usize>,
    /// Whether a `?` waits for its `:`.
    in_condition: bool,
}

impl<'a> Parser<'a> {
    fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    /// The rest as bytes, which are quicker to match.
    fn bytes(&self) -> &'a [u8] {
        &self.text.as_bytes()[self.at..]
    }

    /// Whether a tag goes on or ends here, and no expression does.
    fn is_in_tag(&self) -> bool {
        let ahead = self.rest().trim_start();
        let word = &ahead[..name_length(ahead)];
        ahead.starts_with(['/', '>', '{']) || !["", "if", "or", "and", "as"].contains(&word)
    }

    /// Whether the term just read was the `(float)` of `(float)delta`, which changes no value.
    fn is_float_cast(&self, term: &Node) -> bool {
        let is_operand = |c: char| c.is_alphanumeric() || matches!(c, '_' | '(');
        matches!(term.text, "float" | "double") && after_spaces(self.rest()).starts_with(is_operand)
    }

    /// The node from `at` to here.
    fn node(&self, at: usize, kind: Kind<'a>) -> Node<'a> {
        let text = &self.text[at..self.at];
        Node { text, at, kind }
    }

    /// The items up to and past the next closing bracket.
    fn items(&mut self, lines_separate: bool) -> Result<Vec<Node<'a>>, Error> {
        let (mut items, mut item) = (Vec::new(), Item::default());
        while let &[first, ..] = self.bytes() {
            let last = item.terms.last();
            let goes_on = last.is_none_or(|term| matches!(term.kind, Kind::Symbol));
            match first {
                b')' | b']' | b'}' => {
                    self.at += 1;
                    break;
                }
                b' ' | b'\n' if first == b' ' || goes_on || !lines_separate => self.at += 1,
                b',' | b';' | b'\n' => {
                    self.at += 1;
                    items.extend(self.finished(&mut item));
                }
                _ => {
                    let is_attribute =
                        last.is_none() && item.key.is_some() && self.text[..self.at].ends_with('=');
                    // Vue's `:key="{ … }"` has code in its quotes.
                    let is_bound = is_attribute
                        && self.rest().starts_with("\"{")
                        && item
                            .key
                            .is_some_and(|(_, at)| self.text[..at].ends_with(':'));
                    self.at += usize::from(is_bound);
                    let starts_statement = lines_separate && last.is_none() && item.key.is_none();
                    let (start, term) = (self.at, self.term()?);
                    if first == b'(' && self.is_float_cast(&term) {
                        continue;
                    }
                    let span = if first == b'(' {
                        start..self.at
                    } else {
                        term.span()
                    };
                    self.at += usize::from(is_bound && self.rest().starts_with('"'));
                    // An attribute ends with its brace or quote, whatever follows in the tag.
                    let ends = is_attribute
                        && (first == b'{'
                            || is_bound
                            || term.string().is_some() && self.is_in_tag());
                    match self.key(&term, &item) {
                        Some(key) => {
                            items.extend(self.finished(&mut item));
                            item.key = Some((key, term.at));
                            // The calls of `a.b(1).c = 2` are kept, as a statement of their own.
                            let has_calls = term.links().iter().any(is_call);
                            items.extend((starts_statement && has_calls).then_some(term));
                        }
                        None => {
                            item.in_condition |= term.text == "?";
                            let start = last.map_or(span.start, |_| item.span.start);
                            item.span = start..span.end;
                            item.terms.push(term);
                            if ends {
                                items.extend(self.finished(&mut item));
                            }
                        }
                    }
                }
            }
        }
        items.extend(self.finished(&mut item));
        // Every dialect walks the tree, which is quicker when it is small.
        items.shrink_to_fit();
        Ok(items)
    }

    /// If `term` is being given a value, passes the `:` or `=` and any type, and gives its name.
    fn key(&mut self, term: &Node<'a>, item: &Item) -> Option<&'a str> {
        let key = term.word()?;
        let ahead = after_spaces(self.rest());
        let after = match ahead.as_bytes() {
            [b'=', b'=' | b'>', ..] | [b':', b':', ..] | [b':', b'/', b'/', ..] => return None,
            [b':', b'=', ..] => &ahead[2..],
            [b':', ..] if item.in_condition => return None,
            [b':', b' ', ..] => after_type(&ahead[2..]).unwrap_or(&ahead[1..]),
            [b':' | b'=', ..] => &ahead[1..],
            _ => return None,
        };
        self.at = self.text.len() - after.len();
        Some(key)
    }

    /// The node of an item, which is left empty for the next.
    fn finished(&self, item: &mut Item<'a>) -> Option<Node<'a>> {
        let key = item.key.take();
        item.in_condition = false;
        // A cast, as in `[0, 0, 1, 1] as const`, leaves the value as it is.
        if matches!(&item.terms[..], [_, word, _] if matches!(word.text, "as" | "satisfies")) {
            item.terms.truncate(1);
        }
        let Range { start, end } = match &item.terms[..] {
            [] => key.map(|(_, at)| at..at)?,
            [only] => only.span(),
            _ => item.span.clone(),
        };
        let spanning = |at: usize, kind| {
            let text = &self.text[at..end];
            Node { text, at, kind }
        };
        let value = match item.terms.len() {
            1 => item.terms.pop()?,
            _ => spanning(start, Kind::Run(item.terms.drain(..).collect())),
        };
        Some(match key {
            Some((key, at)) => spanning(at, Kind::Pair(key, Box::new(value))),
            None => value,
        })
    }

    /// The items in the brackets that open here.
    fn bracketed(&mut self) -> Result<Vec<Node<'a>>, Error> {
        if self.depth == MAX_DEPTH {
            return Err(Error::new(ErrorKind::TooDeep { max: MAX_DEPTH }));
        }
        let is_block = matches!(self.bytes(), [b'{', ..]);
        (self.at, self.depth) = (self.at + 1, self.depth + 1);
        let items = self.items(is_block);
        self.depth -= 1;
        items
    }

    fn term(&mut self) -> Result<Node<'a>, Error> {
        let (start, rest) = (self.at, self.rest());
        let first = rest.chars().next().unwrap_or_default();
        if let Some(length) = quoted_length(rest) {
            self.at += length;
            return Ok(self.node(start, Kind::Text(&rest[1..length - 1])));
        }
        if let Some((value, unit, length)) = number(rest) {
            self.at += length;
            return Ok(self.node(start, Kind::Number { value, unit }));
        }
        if matches!(first, '(' | '[' | '{') {
            let mut items = self.bracketed()?;
            if first == '(' && self.joint(&[]).is_some() {
                let (name, arguments, span) = ("", Some(items), start..self.at);
                return self.path(
                    start,
                    vec![Link {
                        name,
                        arguments,
                        span,
                    }],
                );
            }
            let is_wrapped = match &items[..] {
                [only] if first == '{' => only.pair().is_none() && !self.is_object(start, only),
                [only] => first == '(' && only.pair().is_none(),
                _ => false,
            };
            let inner = items.pop_if(|_| is_wrapped);
            return Ok(inner.unwrap_or_else(|| self.node(start, Kind::List(items))));
        }
        if name_length(rest) > 0 || self.joint(&[]).is_some() {
            return self.path(start, Vec::with_capacity(1));
        }
        let may_be_long = matches!(self.bytes(), [_, b'=' | b'>', ..]);
        let operator = OPERATORS
            .iter()
            .find(|symbol| may_be_long && rest.starts_with(**symbol));
        self.at += operator.map_or(escaped_length(first, rest), |symbol| symbol.len());
        Ok(self.node(start, Kind::Symbol))
    }

    /// Whether the braces at `start` are those of `f({ name })` or `f({ ...base })`, and no block.
    fn is_object(&self, start: usize, only: &Node) -> bool {
        let before = &self.text[..start];
        let is_value = before.ends_with("= ") || before.trim_end().ends_with(['(', ',', ':', '{']);
        is_value && (only.word() == Some(only.text) || only.text.starts_with("..."))
    }

    /// Where the next name of a path starts, if it goes on after these `links`.
    fn joint(&self, links: &[Link]) -> Option<usize> {
        let mut bytes = self.bytes();
        while let [b' ' | b'\n' | b'\\', after @ ..] = bytes {
            bytes = after;
        }
        if !matches!(bytes, [b'.' | b'?' | b'!' | b':' | b'-', ..]) {
            return None;
        }
        let (rest, ahead) = (self.rest(), &self.text[self.text.len() - bytes.len()..]);
        let joints = [".", "?.", "!.", "::", "->"];
        let after = match joints.iter().find_map(|joint| ahead.strip_prefix(joint)) {
            Some(after) => after.strip_prefix('\n').map_or(after, str::trim_start),
            // Lua calls methods with a colon, as in `cc.MoveTo:create(…)`.
            None => rest
                .strip_prefix(':')
                .filter(|after| links.len() > 1 && after[name_length(after)..].starts_with('('))?,
        };
        (name_length(after) > 0).then(|| self.text.len() - after.len())
    }

    fn path(&mut self, start: usize, mut links: Vec<Link<'a>>) -> Result<Node<'a>, Error> {
        loop {
            let is_first = links.is_empty() && name_length(self.rest()) > 0;
            let is_indexed = !links.is_empty() && matches!(self.bytes(), [b'[' | b'(', ..]);
            if !is_first && !is_indexed {
                let Some(next) = self.joint(&links) else {
                    return Ok(self.node(start, Kind::Path(links)));
                };
                self.at = next;
            }
            let (from, rest) = (self.at, self.rest());
            let (name, after) = rest.split_at(name_length(rest));
            let next_word = after_spaces(after);
            if is_first && name_length(next_word) > 0 && FILLERS.contains(&name) {
                self.at = self.text.len() - next_word.len();
                continue;
            }
            self.at += name.len() + type_arguments_length(after);
            self.at += usize::from(matches!(self.bytes(), [b' ', b'(', ..]));
            let is_called = is_indexed || matches!(self.bytes(), [b'(', ..]);
            let arguments = is_called.then(|| self.bracketed()).transpose()?;
            let span = from..self.at;
            links.push(Link {
                name,
                arguments,
                span,
            });
        }
    }
}
