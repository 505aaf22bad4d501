//! Curves from artists' tools, pasted or in a whole file. Each format's file finds keys or Bézier
//! spans in its own units, and [`track`] brings those to a curve.

mod after_effects;
mod data;
mod drafts;
mod godot;
mod gsap;
mod listing;
mod lottie;
mod outline;
mod samples;
mod set_file;
mod svg;
mod table;
mod tokens;
mod track;
mod unity_asset;
mod unity_code;

pub use listing::{Listing, MAX_FILE_CURVES, Unread};
use serde_json::Value;
pub use set_file::{MAX_SET_FILE_BYTES, is_set_file, read_set};
pub(crate) use svg::is_path;
pub(crate) use unity_code::animation_curve;

use crate::error::{Error, ErrorKind};
use crate::read::{self, Evidence, Found, Hints, Note, Source};

/// The largest file that is read.
pub const MAX_FILE_BYTES: usize = 5_000_000;

/// Every curve in a file: a Unity asset, a Godot resource or scene, an SVG, a Lottie animation,
/// design tokens or a table of samples. The time is linear in its size.
///
/// Anything else, such as source code or CSS, goes to [`read`](read::read) and has its limit.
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
    let is_json = data::is_json(text);
    if is_json {
        list_data(&data::from_json(text)?, &mut listing);
    }
    let is_known = match is_json {
        true => listing.has_any() || samples::list(text, &mut listing),
        false => list_document(text, &mut listing)?,
    };
    if !is_known {
        listing.readings = read::read(text, hints).map_err(|error| match error.kind() {
            ErrorKind::TextTooLong { .. } if is_json => Error::new(ErrorKind::NoMotion),
            _ => error,
        })?;
        listing.is_cut_short = listing.readings.len() >= MAX_FILE_CURVES;
        listing.readings.truncate(MAX_FILE_CURVES);
    }
    listing.or_refusal()
}

/// Claims the curves in some pasted text.
pub(crate) fn read(source: &Source, found: &mut Found) {
    let (text, mut listing) = (
        source.raw.trim_start_matches('\u{feff}'),
        Listing::default(),
    );
    let document = list_document(text, &mut listing);
    if document == Ok(false) && source.mentions(&["o", "$value", "value", "timingFunction"]) {
        list_data(&data::from_tree(source.root), &mut listing);
    }
    if document.is_err() || listing.has_any() {
        let span = || source.root.span();
        match document.and_then(|_| listing.or_refusal()) {
            Ok(mut listing) => {
                let refusal = listing.unread.into_iter().next();
                listing.readings[0]
                    .notes
                    .extend(refusal.map(|it| Note::Refused(it.error)));
                for reading in listing.readings {
                    found.add(span(), Evidence::Certain, Ok(reading));
                }
            }
            Err(error) => found.add(span(), Evidence::Certain, Err(error)),
        }
        return;
    }
    let readers = [
        unity_code::read,
        godot::read,
        gsap::read,
        svg::read,
        after_effects::read,
        tokens::read,
        samples::read,
    ];
    for read in readers {
        read(source, found);
    }
}

/// Lists the curves of a text that is wholly in one format, and says whether it is.
fn list_document(text: &str, listing: &mut Listing) -> Result<bool, Error> {
    let text = &text.replace("\r\n", "\n").replace('\r', "\n");
    Ok(unity_asset::list(text, listing)?
        || godot::list(text, listing)?
        || svg::list(text, listing)?
        || samples::list(text, listing))
}

fn list_data(root: &Value, listing: &mut Listing) {
    lottie::list(root, listing);
    unity_asset::list_data(root, listing);
    tokens::list(root, listing);
}
