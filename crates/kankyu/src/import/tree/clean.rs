//! Pasted text without its comments.

use super::scanner::name_length;
use crate::number::folded_lines;

/// The text with full-width characters and typographic quotes as ASCII, and with a space for each
/// comment. Lines stay lines, and C's `#define` becomes an assignment.
pub(crate) fn clean(text: &str) -> String {
    let straight = |c: char| match c {
        '“' | '”' => '"',
        '‘' | '’' => '\'',
        '\u{feff}' | '\u{200b}' => ' ',
        c => c,
    };
    let text = folded_lines(text.trim(), straight);
    let mut cleaned = String::with_capacity(text.len());
    let mut rest = text.as_str();
    while let Some(first) = rest.chars().next() {
        let ordinary = ordinary_length(rest);
        if ordinary > 0 {
            cleaned += &rest[..ordinary];
            rest = &rest[ordinary..];
            continue;
        }
        if let Some(definition) = rest.strip_prefix("#define ")
            && let (name, value) = definition.split_at(name_length(definition))
            && value.starts_with(' ')
        {
            cleaned.extend([name, " ="]);
            rest = value;
            continue;
        }
        if let Some(length) = comment_length(cleaned.chars().next_back(), rest) {
            cleaned.push(' ');
            rest = &rest[length..];
            continue;
        }
        let length = quoted_length(rest).unwrap_or_else(|| escaped_length(first, rest));
        cleaned += &rest[..length];
        rest = &rest[length..];
    }
    cleaned
}

/// The length of what `rest` starts with that can open no comment, string or escape.
fn ordinary_length(rest: &str) -> usize {
    let may_open = |byte| {
        matches!(
            byte,
            b'/' | b'<' | b'-' | b'#' | b'"' | b'\'' | b'`' | b'\\'
        )
    };
    rest.bytes().position(may_open).unwrap_or(rest.len())
}

/// The length of the first character, with the quote after it if it is a backslash.
pub(super) fn escaped_length(first: char, rest: &str) -> usize {
    first.len_utf8() + usize::from(first == '\\' && rest[1..].starts_with(['"', '\'', '`', '\\']))
}

/// The length of the string that `rest` starts with, if it is closed. An apostrophe or a lifetime
/// would swallow much, so single quotes must close on their line.
pub(super) fn quoted_length(rest: &str) -> Option<usize> {
    let mut bytes = rest.bytes().enumerate();
    let (_, quote) = bytes.next().filter(|(_, byte)| b"\"'`".contains(byte))?;
    while let Some((at, byte)) = bytes.next() {
        match byte {
            b'\\' => _ = bytes.next(),
            b'\n' if quote == b'\'' => break,
            _ if byte == quote => return Some(at + 1),
            _ => {}
        }
    }
    None
}

fn comment_length(before: Option<char>, rest: &str) -> Option<usize> {
    let through = |end: &str| rest[2..].find(end).map(|at| 2 + at + end.len());
    let stands_apart = before.is_none_or(char::is_whitespace);
    let end = match rest.as_bytes() {
        [b'/', b'*', ..] => through("*/"),
        [b'<', b'!', b'-', b'-', ..] => through("-->"),
        // After a colon, it is part of an address.
        [b'/', b'/', ..] if before != Some(':') => rest.find('\n'),
        [b'-', b'-', b' ', ..] | [b'-', b'-', b'-', b' ', ..] if stands_apart => rest.find('\n'),
        [b'#', ..] if stands_apart && is_hash_comment(&rest[1..]) => rest.find('\n'),
        _ => return None,
    };
    Some(end.unwrap_or(rest.len()))
}

/// `#` also starts a colour, a selector and Rust's attributes.
fn is_hash_comment(after: &str) -> bool {
    let near = after.bytes().take(200).take_while(|byte| *byte != b'\n');
    let word = near.clone().take_while(u8::is_ascii_alphanumeric);
    let is_colour = word.clone().count() >= 3 && word.clone().all(|b| b.is_ascii_hexdigit());
    let is_selector = near.clone().any(|byte| byte == b'{');
    after.starts_with([' ', '#']) || !(is_colour || is_selector || after.starts_with(['[', '{']))
}
