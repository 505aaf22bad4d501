//! Source code as tokens, and the ways to find the end of a bracket, a type or an expression.

use std::ops::Range;

use super::language::Language;
use super::lexer::{self, Kind, Token};
use super::{Mistake, blocks};
use crate::curve::formula::parse::unexpected;

/// The most tokens in one function or constant.
pub(super) const MAX_TOKENS: usize = 8000;

/// No type is written with more tokens.
const MAX_TYPE_TOKENS: usize = 12;

pub(super) struct Code<'a> {
    pub source: &'a str,
    pub language: Language,
    pub tokens: Vec<Token<'a>>,
    /// For each bracket, the place of the other. One that is never closed runs to the end.
    partners: Vec<usize>,
    end: Token<'a>,
}

impl<'a> Code<'a> {
    pub fn new(source: &'a str) -> Self {
        let by_lines = Language::by_lines(source);
        let tokens = lexer::tokens(source, by_lines);
        let language = by_lines.unwrap_or_else(|| Language::by_tokens(&tokens));
        let tokens = blocks::braced(tokens, language);
        let (mut partners, mut open) = (Vec::from_iter(0..tokens.len()), Vec::new());
        for (at, token) in tokens.iter().enumerate() {
            match token.text {
                "(" | "[" | "{" => {
                    partners[at] = tokens.len();
                    open.push(at);
                }
                ")" | "]" | "}" => {
                    let first = open.pop().unwrap_or(at);
                    (partners[first], partners[at]) = (at, first);
                }
                _ => {}
            }
        }
        let last = tokens.last().map_or(0, |token| token.span.end);
        let end = Token {
            kind: Kind::Sign,
            text: "",
            span: last..last,
            starts_line: true,
            indent: 0,
        };
        Self {
            source,
            language,
            tokens,
            partners,
            end,
        }
    }

    /// Outside the text, it is empty.
    pub fn token(&self, at: usize) -> &Token<'a> {
        self.tokens.get(at).unwrap_or(&self.end)
    }

    pub fn text(&self, at: usize) -> &'a str {
        self.token(at).text
    }

    /// The text of the token that is `count` before the one `at`.
    pub fn before(&self, at: usize, count: usize) -> &'a str {
        self.text(at.wrapping_sub(count))
    }

    pub fn is_word(&self, at: usize) -> bool {
        self.token(at).kind == Kind::Word
    }

    /// The other bracket of a pair. Any other token is its own partner.
    pub fn partner(&self, at: usize) -> usize {
        self.partners.get(at).copied().unwrap_or(at)
    }

    /// The place after a token, or after the bracket that it opens.
    pub fn after(&self, at: usize) -> usize {
        self.partner(at).max(at) + 1
    }

    /// The bytes of some tokens.
    pub fn span(&self, tokens: Range<usize>) -> Range<usize> {
        let start = self.token(tokens.start).span.start;
        start..self.token(tokens.end.saturating_sub(1)).span.end.max(start)
    }

    pub fn spelling(&self, tokens: Range<usize>) -> &'a str {
        &self.source[self.span(tokens)]
    }

    /// Refuses the token `at`.
    pub fn unexpected(&self, at: usize) -> Mistake {
        Mistake {
            error: unexpected(self.spelling(at..at + 1)),
            span: self.span(at..at + 1),
        }
    }

    /// The place after the words, brackets and signs of a type that starts `at`.
    pub fn after_type(&self, mut at: usize) -> usize {
        for _ in 0..MAX_TYPE_TOKENS {
            let is_sign = matches!(self.text(at), "." | "::" | "<" | ">" | "|" | "&" | "[");
            if !is_sign && !self.is_word(at) || self.token(at).starts_line {
                break;
            }
            at = self.after(at);
        }
        at
    }

    /// The place after a declared name and its `[3]` or `: type`.
    pub fn after_declared(&self, name: usize) -> usize {
        match self.text(name + 1) {
            "[" => self.after(name + 1),
            // TypeScript's type of a function, if a value follows it.
            ":" if self.text(name + 2) == "(" && self.text(self.after(name + 2)) == "=>" => {
                let end = self.after_type(self.after(name + 2) + 1);
                if self.text(end) == "=" { end } else { name + 1 }
            }
            ":" => self.after_type(name + 2),
            _ => name + 1,
        }
    }

    /// The place after an expression that starts at `start`. A line ends it unless a sign joins it
    /// to the next.
    pub fn after_expression(&self, start: usize) -> usize {
        let is_joint = |at: usize| {
            self.token(at).kind == Kind::Sign
                && !matches!(
                    self.text(at),
                    "(" | ")" | "[" | "]" | "{" | "}" | "--" | "++" | "@"
                )
        };
        let mut at = start;
        while at < start + MAX_TOKENS + 1 {
            let is_new = self.token(at).starts_line && at > start;
            if matches!(self.text(at), "" | ";" | "," | ")" | "]" | "}")
                || is_new && !is_joint(at) && !is_joint(at - 1)
            {
                break;
            }
            at = self.after(at);
        }
        at.min(self.tokens.len())
    }

    /// The parts of a list in brackets that opens `at`.
    pub fn items(&self, open: usize) -> Vec<Range<usize>> {
        let (mut items, mut start, mut at) = (Vec::new(), open + 1, open + 1);
        while at < self.partner(open) {
            if self.text(at) == "," {
                items.push(start..at);
                start = at + 1;
            }
            at = self.after(at);
        }
        items.extend((start < at).then_some(start..self.partner(open)));
        items
    }
}
