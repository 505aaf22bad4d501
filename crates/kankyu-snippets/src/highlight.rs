//! Syntax colours.

use crate::languages::Language;

/// What a piece of code is, for colouring.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Token {
    /// Anything else.
    Plain,
    /// A comment.
    Comment,
    /// A keyword or a built-in type.
    Keyword,
    /// A number.
    Number,
}

/// Cuts generated code into pieces that join back into exactly that code.
pub fn highlight(code: &str, language: Language) -> Vec<(Token, &str)> {
    let syntax = language.syntax();
    let (keywords, mut pieces) = (Vec::from_iter(syntax.names.keywords.split(' ')), Vec::new());
    let (mut plain_from, mut at) = (0, 0);
    while let Some(first) = code[at..].chars().next() {
        let rest = &code[at..];
        let run = |within: fn(char) -> bool| rest.find(|c| !within(c)).unwrap_or(rest.len());
        let (token, length) = if rest.starts_with(syntax.layout.comment) {
            (Token::Comment, run(|c| c != '\n'))
        } else if rest.starts_with("/*") {
            (
                Token::Comment,
                rest.find("*/").map_or(rest.len(), |end| end + 2),
            )
        } else if first.is_ascii_digit() {
            let word = &rest[..run(|c| c.is_ascii_alphanumeric() || c == '.')];
            (Token::Number, word.find("..").unwrap_or(word.len()))
        } else {
            let word = &rest[..run(|c| c.is_ascii_alphanumeric() || c == '_')];
            let token = match !word.is_empty() && keywords.contains(&word) {
                true => Token::Keyword,
                false => Token::Plain,
            };
            (token, word.len().max(first.len_utf8()))
        };
        if token != Token::Plain {
            pieces.extend([
                (Token::Plain, &code[plain_from..at]),
                (token, &rest[..length]),
            ]);
            plain_from = at + length;
        }
        at += length;
    }
    pieces.push((Token::Plain, &code[plain_from..]));
    pieces.retain(|piece| !piece.1.is_empty());
    pieces
}
