//! The names that people give to things.

use crate::error::{Error, ErrorKind};

/// The most characters in the name of a set, of a row, or of a part of a timeline.
pub const MAX_NAME_CHARS: usize = 100;

/// Refuses a name of more than [`MAX_NAME_CHARS`].
pub fn check_name(name: &str) -> Result<(), Error> {
    match name.chars().nth(MAX_NAME_CHARS) {
        None => Ok(()),
        Some(_) => Err(Error::new(ErrorKind::NameTooLong {
            max: MAX_NAME_CHARS,
            given: name.into(),
        })),
    }
}
