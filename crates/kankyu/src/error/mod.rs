mod english;
mod kind;

use std::fmt;

pub use kind::ErrorKind;

/// Why some input was refused. It prints as an English sentence for the person who typed it.
#[derive(Clone, Debug)]
pub struct Error(Box<ErrorKind>);

impl Error {
    pub(crate) fn new(kind: ErrorKind) -> Self {
        Self(Box::new(kind))
    }

    /// The cause, as data.
    pub fn kind(&self) -> &ErrorKind {
        &self.0
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Errors are equal when they say the same.
impl PartialEq for Error {
    fn eq(&self, other: &Self) -> bool {
        self.to_string() == other.to_string()
    }
}

impl Eq for Error {}

impl std::error::Error for Error {}

/// Puts a person's text in quotes for a message, cut short if it is long.
pub fn quoted(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((end, _)) => format!("“{}…”", &text[..end]),
        None => format!("“{text}”"),
    }
}

/// Refuses `given`, which is none of the `words` that `what` takes.
pub fn not_one_of(what: &str, words: &[&str], given: &str) -> Error {
    Error::new(ErrorKind::NotOneOf {
        what: what.into(),
        words: words.iter().map(|word| word.to_string()).collect(),
        given: given.trim().into(),
    })
}
