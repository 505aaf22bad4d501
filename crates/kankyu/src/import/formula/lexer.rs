//! Splits source code into tokens, without its comments.

use std::ops::Range;

use super::language::Language;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    Word,
    Real(f64),
    /// A number with no point, exponent or float's suffix.
    Whole(f64),
    Sign,
    /// A string, a number with a unit, or a preprocessor's condition.
    Other,
}

#[derive(Clone)]
pub(super) struct Token<'a> {
    pub kind: Kind,
    /// A sign has C's spelling, whatever the text has.
    pub text: &'a str,
    pub span: Range<usize>,
    pub starts_line: bool,
    /// How far its line is indented.
    pub indent: usize,
}

impl Token<'_> {
    /// A sign that the language leaves out, or spells otherwise, at this token.
    pub fn implied(&self, text: &'static str) -> Token<'static> {
        Token {
            kind: Kind::Sign,
            text,
            span: self.span.clone(),
            starts_line: false,
            indent: self.indent,
        }
    }
}

/// The signs of several characters, longest first.
const SIGNS: &str = "=== !== **= == != <= >= && || ** ++ -- += -= *= /= %= => -> :: ?? ..";

const RESPELLED: [(&str, &str); 12] = [
    (":=", "="),
    ("~=", "!="),
    ("and", "&&"),
    ("or", "||"),
    ("not", "!"),
    ("×", "*"),
    ("·", "*"),
    ("⋅", "*"),
    ("÷", "/"),
    ("≤", "<="),
    ("≥", ">="),
    ("≠", "!="),
];

/// Any other `#` starts a comment, or a line that changes no value.
const DIRECTIVES: [&str; 4] = ["#define", "#if", "#elif", "#else"];

const POWERS: [(&str, f64); 4] = [("²", 2.0), ("³", 3.0), ("⁴", 4.0), ("⁵", 5.0)];

/// `language` is that of [`Language::by_lines`].
pub(super) fn tokens(text: &str, language: Option<Language>) -> Vec<Token<'_>> {
    let is_lua = language == Some(Language::Lua);
    let (mut tokens, mut at) = (Vec::new(), 0);
    let (mut starts_line, mut line_start, mut indent) = (true, 0, 0);
    while at < text.len() {
        let rest = &text[at..];
        if let Some(length) = blank_length(rest, language) {
            if rest.starts_with('\n') {
                (starts_line, line_start) = (true, at + 1);
            }
            at += length;
            continue;
        }
        let (kind, length) = first_token(rest, is_lua);
        if starts_line {
            indent = at - line_start;
        }
        let mut token = Token {
            kind,
            text: &rest[..length],
            span: at..at + length,
            starts_line: std::mem::take(&mut starts_line),
            indent,
        };
        // Those that are respelled have two or three bytes.
        if matches!(length, 2 | 3) {
            if let Some((_, sign)) = RESPELLED.iter().find(|pair| pair.0 == token.text) {
                (token.kind, token.text) = (Kind::Sign, sign);
            } else if let Some((_, power)) = POWERS.iter().find(|pair| pair.0 == token.text) {
                tokens.push(token.implied("^"));
                token.kind = Kind::Whole(*power);
            }
        }
        tokens.push(token);
        at += length;
    }
    tokens
}

/// The length of the space or the comment that `rest` starts with.
fn blank_length(rest: &str, language: Option<Language>) -> Option<usize> {
    let is_lua = language == Some(Language::Lua);
    let line = || rest.find('\n').unwrap_or(rest.len());
    let through = |end: &str| rest[2..].find(end).map_or(rest.len(), |at| at + 4);
    Some(match rest.as_bytes() {
        [b'\n', ..] => 1,
        [b' ', ..] => rest.bytes().take_while(|byte| *byte == b' ').count(),
        // A line that goes on in the next.
        [b'\\', ..] => {
            let after = rest[1..].trim_start_matches(' ');
            rest.len() - after.strip_prefix('\n').unwrap_or(after).len()
        }
        [b'`', b'`', b'`', ..] => line(),
        [b'-', b'-', b'[', b'[', ..] if is_lua => through("]]"),
        [b'-', b'-', ..] if is_lua => line(),
        _ if is_lua => return None,
        [b'/', b'*', ..] => through("*/"),
        [b'/', b'/', ..] => line(),
        [b'#', ..] if language == Some(Language::GdScript) => line(),
        [b'#', ..] if !DIRECTIVES.iter().any(|word| rest.starts_with(word)) => line(),
        _ => return None,
    })
}

fn word_length(text: &str) -> usize {
    let is_in_word = |c: char| c.is_ascii_alphanumeric() || matches!(c, '_' | '$' | 'π');
    let plain = text.bytes().take_while(u8::is_ascii_alphanumeric).count();
    let rest = text[plain..]
        .find(|c| !is_in_word(c) && !crate::number::is_wordy(c) || c == '×' || c == '÷');
    rest.map_or(text.len(), |length| plain + length)
}

fn first_token(rest: &str, is_lua: bool) -> (Kind, usize) {
    match rest.as_bytes() {
        [b'0'..=b'9', ..] | [b'.', b'0'..=b'9', ..] => number(rest),
        [quote @ (b'"' | b'\'' | b'`'), ..] => {
            string_length(rest, *quote).map_or((Kind::Sign, 1), |length| (Kind::Other, length))
        }
        [b'#', b'd', ..] if !is_lua => (Kind::Word, "#define".len()),
        [b'#', ..] if !is_lua => (Kind::Other, rest.find('\n').unwrap_or(rest.len())),
        [b'[', b'[', ..] if is_lua => {
            (Kind::Other, rest.find("]]").map_or(rest.len(), |at| at + 2))
        }
        [b':' | b'~', b'=', ..] | [b'/', b'/', ..] => (Kind::Sign, 2),
        [b'(' | b')' | b'[' | b']' | b'{' | b'}' | b',' | b';', ..] => (Kind::Sign, 1),
        [first, second, ..]
            if !b"_$".contains(first)
                && [first, second].iter().all(|it| it.is_ascii_punctuation()) =>
        {
            let sign = SIGNS.split(' ').find(|sign| rest.starts_with(sign));
            (Kind::Sign, sign.map_or(1, str::len))
        }
        _ => match word_length(rest) {
            0 => (Kind::Sign, rest.chars().next().map_or(1, char::len_utf8)),
            length => (Kind::Word, length),
        },
    }
}

/// Only a template may span lines, as an apostrophe would otherwise swallow much.
fn string_length(rest: &str, quote: u8) -> Option<usize> {
    let mut bytes = rest.bytes().enumerate().skip(1);
    while let Some((at, byte)) = bytes.next() {
        match byte {
            b'\\' => _ = bytes.next(),
            b'\n' if quote != b'`' => break,
            _ if byte == quote => return Some(at + 1),
            _ => {}
        }
    }
    None
}

fn number(rest: &str) -> (Kind, usize) {
    let after_digits = |from: usize| {
        let digits = rest[from..].bytes();
        from + digits
            .take_while(|b| matches!(b, b'0'..=b'9' | b'_'))
            .count()
    };
    let word_at = |at: usize| &rest[at..at + word_length(&rest[at..])];
    let whole_end = after_digits(0);
    let mut end = whole_end;
    // `1.f` has a point, but `0..3` and `2.max(n)` have none.
    if rest[end..].starts_with('.') && !rest[end..].starts_with("..") {
        let next = word_at(end + 1);
        if next.len() < 2 || next.starts_with(|c: char| c.is_ascii_digit()) {
            end = after_digits(end + 1);
        }
    }
    if rest[end..].starts_with(['e', 'E']) {
        let exponent = end + 1 + usize::from(rest[end + 1..].starts_with(['-', '+']));
        if after_digits(exponent) > exponent {
            end = after_digits(exponent);
        }
    }
    let suffix = word_at(end);
    let Ok(value) = rest[..end].replace('_', "").parse() else {
        return (Kind::Other, end);
    };
    match suffix.to_ascii_lowercase().as_str() {
        // `3t` is a product.
        "t" | "x" | "pi" | "π" => (Kind::Real(value), end),
        "" | "u" | "l" | "i" | "i32" | "u32" | "usize" if end == whole_end => {
            (Kind::Whole(value), end + suffix.len())
        }
        "" | "f" | "d" | "m" | "h" | "l" | "lf" | "f32" | "f64" => {
            (Kind::Real(value), end + suffix.len())
        }
        _ => (Kind::Other, end + suffix.len()),
    }
}
