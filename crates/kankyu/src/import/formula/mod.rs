//! Easings that are written as code: an expression, a function, or a file of functions.
//!
//! The dialects' tree keeps no operators or statements, so this has a parser of its own. Text goes
//! from [`lexer`] through [`outline`], which finds the functions, to [`machine`], which runs one of
//! them on an unknown `t`. Nothing is ever compiled, and no function's name decides its curve.

mod bare;
mod blocks;
mod cases;
mod code;
mod draft;
mod editor;
mod evaluate;
mod expressions;
mod labelled;
mod language;
mod lexer;
mod listing;
mod machine;
mod maths;
mod outline;
mod program;
mod roles;
mod statements;
mod syntax;

use std::ops::Range;

use crate::error::Error;
use crate::number::folded_lines;
pub use editor::read;
pub(super) use listing::Listing;
pub(super) use maths::plain;
pub(super) use program::Program;

/// Why some code is no formula, and where.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{error}")]
#[non_exhaustive]
pub struct Mistake {
    /// The cause.
    pub error: Error,
    /// The bytes of the text that it is about. It is `0..0` if it is about the whole.
    pub span: Range<usize>,
}

impl From<Error> for Mistake {
    fn from(error: Error) -> Self {
        Self { error, span: 0..0 }
    }
}

/// The text with full-width characters as ASCII, one character for each.
pub(super) fn folded(text: &str) -> String {
    folded_lines(text, |c| {
        if matches!(c, '\u{feff}' | '\u{200b}') {
            ' '
        } else {
            c
        }
    })
}
