use std::fmt;

use kankyu::input::quoted;

use super::{MAX_FILE_BYTES, MAX_NAME_CHARS, MAX_ROWS};

/// Why a row's text or a tokens file was refused. It prints as an English sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// The core refused a curve, a time or another part of a motion.
    Motion(kankyu::Error),
    /// The text has no motion after its name, or has parts that its kind of motion does not take.
    NotARow {
        /// What was given.
        given: String,
    },
    /// A name has more than [`MAX_NAME_CHARS`].
    NameTooLong {
        /// What was given.
        given: String,
    },
    /// There are more than [`MAX_ROWS`] motions.
    TooManyRows,
    /// The file has more than [`MAX_FILE_BYTES`].
    FileTooLarge,
    /// The file is not JSON.
    NotJson {
        /// Where reading stopped, counted from 1.
        line: usize,
    },
    /// The file is not a set's, and has no `cubicBezier` or `transition` token.
    NoMotions,
    /// The file is a set's, in a version that this release does not know.
    UnknownVersion {
        /// The file's version.
        given: String,
    },
    /// A token's value does not have the form of its type.
    BadToken {
        /// The token's path, with dots.
        token: String,
        /// What the core said, if it was the core that refused it.
        cause: Option<kankyu::Error>,
    },
    /// A token refers to one that the file does not have, or to itself.
    BrokenReference {
        /// The reference.
        given: String,
    },
}

impl From<kankyu::Error> for Error {
    fn from(cause: kankyu::Error) -> Self {
        Self::Motion(cause)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Motion(cause) => cause.fmt(f),
            Self::NotARow { given } => write!(
                f,
                "A motion is written as NAME~CURVE~SECONDS, not {}.",
                quoted(given)
            ),
            Self::NameTooLong { given } => write!(
                f,
                "The name {} has more than {MAX_NAME_CHARS} characters.",
                quoted(given)
            ),
            Self::TooManyRows => write!(f, "A set holds up to {MAX_ROWS} motions."),
            Self::FileTooLarge => write!(
                f,
                "A tokens file may have up to {} MB.",
                MAX_FILE_BYTES / 1_000_000
            ),
            Self::NotJson { line } => write!(f, "The file is not valid JSON, at line {line}."),
            Self::NoMotions => f.write_str("The file has no cubicBezier or transition tokens."),
            Self::UnknownVersion { given } => write!(
                f,
                "The file is of version {}, which this release cannot read.",
                quoted(given)
            ),
            Self::BadToken { token, cause } => {
                write!(f, "The token {} cannot be read", quoted(token))?;
                match cause {
                    Some(cause) => write!(f, ": {cause}"),
                    None => f.write_str(": its value does not suit its type."),
                }
            }
            Self::BrokenReference { given } => {
                write!(f, "The reference {} leads to no value.", quoted(given))
            }
        }
    }
}

impl std::error::Error for Error {}
