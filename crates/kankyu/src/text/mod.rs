//! What the texts of curves, motions, followers and recipes have in common.

pub(crate) mod call;

use crate::error::{Error, ErrorKind};

/// The longest text that is read, in bytes: room for the most stops that `linear()` may have.
const MAX_TEXT_BYTES: usize = 100_000;

pub(crate) fn check_length(text: &str) -> Result<(), Error> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(Error::new(ErrorKind::TextTooLong {
            max_bytes: MAX_TEXT_BYTES,
        }));
    }
    Ok(())
}

/// Splits a list of numbers at its separators, keeping decimal commas inside their numbers.
/// Commas separate unless the list has semicolons, or its spaces give the `wanted` count.
pub(crate) fn split_list(text: &str, wanted: usize) -> Vec<&str> {
    let by_space = text.split(' ').filter(|piece| !piece.is_empty()).count();
    let separator = if text.contains(';') {
        ';'
    } else if !text.contains(',')
        || by_space == wanted && text.matches(',').count() + 1 != wanted
        || text.matches(',').count() >= wanted && by_space > 1
    {
        ' '
    } else {
        ','
    };
    let pieces = text
        .split(separator)
        .map(|piece| piece.trim_matches([' ', ',']));
    pieces
        .filter(|piece| separator != ' ' || !piece.is_empty())
        .collect()
}
