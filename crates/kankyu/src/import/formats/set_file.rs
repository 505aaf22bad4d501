//! A whole set from a file: a backup, an exported source file, or anyone's design tokens.

use super::{MAX_FILE_BYTES, data, tokens};
use crate::error::{Error, ErrorKind};
use crate::motion::set::{Set, comment};

/// The largest file of a set's own that is read. Other files have [`MAX_FILE_BYTES`].
pub const MAX_SET_FILE_BYTES: usize = 100_000_000;

/// Whether the text is one of a set's own exports, and so holds more than curves.
pub fn is_set_file(text: &str) -> bool {
    match data::is_json(data::uncommented(text)) {
        true => tokens::is_backup(text),
        false => comment::is_in(text),
    }
}

/// The set in a file. A set's own tokens and source files give it back equal, even if it had more
/// than [`MAX_ROWS`](crate::set::MAX_ROWS).
///
/// In other design tokens, each easing or transition becomes a row that is named by its path, and
/// other types are passed over. One that cannot be read refuses the file.
pub fn read_set(text: &str) -> Result<Set, Error> {
    let (set, refusals) = read_set_partly(text)?;
    refusals.into_iter().next().map_or(Ok(set), Err)
}

/// As [`read_set`], but a token that cannot be read is left out, and comes with the set as an
/// error that names it.
pub fn read_set_partly(text: &str) -> Result<(Set, Vec<Error>), Error> {
    let is_own = text.len() > MAX_SET_FILE_BYTES || is_set_file(text);
    let max_bytes = if is_own {
        MAX_SET_FILE_BYTES
    } else {
        MAX_FILE_BYTES
    };
    if text.len() > max_bytes {
        return Err(Error::new(ErrorKind::TextTooLong { max_bytes }));
    }
    match is_own && !data::is_json(data::uncommented(text)) {
        true => Ok((comment::read(text)?, Vec::new())),
        false => tokens::set(&data::from_json(text)?),
    }
}
