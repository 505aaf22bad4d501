//! Reading a whole file.

use super::formats::{Listing, MAX_FILE_BYTES, is_json, list_file};
use super::registry::read;
use super::{Hints, Note};
use crate::error::{Error, ErrorKind};

/// Every curve in a file: a Unity asset, a Godot resource or scene, an SVG, a Lottie animation,
/// design tokens or a table of samples. The time is linear in its size.
///
/// Anything else, such as source code or CSS, goes to [`read`] and has its limit.
///
/// ```
/// use kankyu::input::{Hints, read_file};
///
/// let file = r#"{ "enter": { "$type": "cubicBezier", "$value": [0.1, 0.9, 0.2, 1] } }"#;
/// let first = &read_file(file, &Hints::default())?.readings[0];
/// assert_eq!(first.name.as_deref(), Some("enter"));
/// assert_eq!(first.curve(), Some(&"cubic-bezier(0.1, 0.9, 0.2, 1)".parse()?));
/// # Ok::<(), kankyu::Error>(())
/// ```
pub fn read_file(text: &str, hints: &Hints) -> Result<Listing, Error> {
    if text.len() > MAX_FILE_BYTES {
        let max_bytes = MAX_FILE_BYTES;
        return Err(Error::new(ErrorKind::TextTooLong { max_bytes }));
    }
    let (text, mut listing) = (text.trim_start_matches('\u{feff}'), Listing::default());
    if !list_file(text, &mut listing)? {
        listing.readings = read(text, hints).map_err(|error| match error.kind() {
            ErrorKind::TextTooLong { .. } if is_json(text) => Error::new(ErrorKind::NoMotion),
            _ => error,
        })?;
        let notes = &mut listing.readings[0].notes;
        listing.is_cut_short = notes.pop_if(|note| *note == Note::CutShort).is_some();
    }
    listing.or_refusal()
}
