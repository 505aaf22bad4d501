//! The YAML that Unity writes. It is a small subset with one key to a line, and not always valid,
//! so it is read by its indentation. That is also many times as quick as a full parser.

use super::data::{self, MAX_DEPTH, too_deep};
use super::value::{Member, Value};
use crate::error::Error;
use crate::number::split_at_byte;

/// A clip has its curves twice, and these are the editor's copies. They are passed over.
const COPIES: [&str; 2] = ["m_EditorCurves", "m_EulerEditorCurves"];

/// Every scalar is a string.
pub(super) fn parse(text: &str) -> Result<Value<'_>, Error> {
    let mut cursor = Cursor {
        rest: text,
        line: "",
        indent: None,
    };
    cursor.advance();
    let mut blocks = Vec::new();
    while cursor.indent.is_some() {
        blocks.push(cursor.block(0)?);
    }
    Ok(Value::Array(blocks))
}

struct Cursor<'a> {
    /// The text after the line.
    rest: &'a str,
    /// What is still to be read of the line.
    line: &'a str,
    /// The column at which that starts, until the text ends.
    indent: Option<usize>,
}

impl<'a> Cursor<'a> {
    fn advance(&mut self) {
        (self.line, self.indent) = ("", None);
        while !self.rest.is_empty() {
            let (line, rest) = split_at_byte(self.rest, b'\n');
            self.rest = rest.unwrap_or_default();
            let content = line.trim_ascii_start();
            // The quote that ends a string of several lines may stand alone, with no indentation.
            if !matches!(content.trim_ascii_end(), "" | "'" | "\"") {
                self.line = content.trim_ascii_end();
                self.indent = Some(line.len() - content.len());
                return;
            }
        }
    }

    fn is_item(&self) -> bool {
        matches!(self.line.as_bytes(), [b'-', b' ', ..])
    }

    /// Whether the line is part of the value of a key at `indent`.
    fn is_under(&self, indent: Option<usize>) -> bool {
        self.indent > indent || self.indent == indent && self.is_item()
    }

    fn block(&mut self, depth: usize) -> Result<Value<'a>, Error> {
        let indent = self.indent;
        if depth == MAX_DEPTH {
            return Err(too_deep());
        } else if self.is_item() {
            let mut items = Vec::new();
            while self.indent == indent && self.is_item() {
                (self.line, self.indent) = (&self.line[2..], indent.map(|it| it + 2));
                items.push(self.block(depth + 1)?);
            }
            return Ok(Value::Array(items));
        } else if self.line.starts_with('{') {
            return Ok(self.inline(self.line, indent.and_then(|it| it.checked_sub(1))));
        }
        let mut members = Vec::new();
        while self.indent > indent || self.indent == indent && !self.is_item() {
            let (key, value) = split_at_byte(self.line, b':');
            let value = value.unwrap_or_default().trim_ascii_start();
            if !value.is_empty() {
                members.push(Member::new(key.into(), self.inline(value, indent)));
                continue;
            }
            self.advance();
            while COPIES.contains(&key) && self.is_under(indent) {
                self.advance();
            }
            if self.is_under(indent) {
                members.push(Member::new(key.into(), self.block(depth + 1)?));
            }
        }
        Ok(Value::object(members))
    }

    /// The value that starts with `first`, which ends the line, and runs on in deeper lines.
    fn inline(&mut self, first: &'a str, indent: Option<usize>) -> Value<'a> {
        let mut members = Vec::new();
        let mut line = first;
        loop {
            // `{x: 0, y: 1}`
            let mut rest = first
                .starts_with('{')
                .then(|| line.trim_matches(['{', '}']));
            while let Some((pair, after)) = rest.map(|rest| split_at_byte(rest, b',')) {
                if let (key, Some(value)) = split_at_byte(pair, b':') {
                    let value = Value::String(value.trim_ascii().into());
                    members.push(Member::new(key.trim_ascii().into(), value));
                }
                rest = after;
            }
            self.advance();
            if self.indent.is_none() || self.indent <= indent {
                break;
            }
            line = self.line;
        }
        match first.as_bytes() {
            [b'{', ..] => Value::object(members),
            // Quotes hold escapes, as a name that is not ASCII has.
            [b'"' | b'\'', ..] | [b'[', b'{', ..] => data::from_yaml(first).unwrap_or(Value::Null),
            _ => Value::String(first.into()),
        }
    }
}
