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

use std::borrow::Cow;

pub(super) use data::is_json;
pub use listing::{Listing, MAX_FILE_BYTES, MAX_FILE_CURVES, Unread};
use serde_json::Value;
pub use set_file::{MAX_SET_FILE_BYTES, is_set_file, read_set};
pub(crate) use svg::is_path;
pub(crate) use unity_code::animation_curve;

use super::{Evidence, Found, Note, Source};
use crate::error::Error;
use crate::number::split_at_byte;

/// Lists the curves of a file, and says whether it is in one of these formats.
pub(super) fn list_file(text: &str, listing: &mut Listing) -> Result<bool, Error> {
    if !is_json(text) {
        return list_document(text, listing);
    }
    list_data(&data::from_json(text)?, listing);
    Ok(listing.has_any() || samples::list(text, listing))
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
    let text = &with_line_feeds(text);
    Ok(unity_asset::list(text, listing)?
        || godot::list(text, listing)?
        || svg::list(text, listing)?
        || samples::list(text, listing))
}

/// The text with `\n` at the end of each line, whatever system wrote it.
fn with_line_feeds(text: &str) -> Cow<'_, str> {
    if !text.contains('\r') {
        return text.into();
    }
    let mut fed = String::with_capacity(text.len());
    let mut rest = text;
    while let (line, Some(after)) = split_at_byte(rest, b'\r') {
        fed += line;
        if !matches!(after.as_bytes(), [b'\n', ..]) {
            fed.push('\n');
        }
        rest = after;
    }
    (fed + rest).into()
}

fn list_data(root: &Value, listing: &mut Listing) {
    lottie::list(root, listing);
    // A Lottie animation holds no other format, and may be large.
    if listing.has_any() && root["layers"].is_array() {
        return;
    }
    unity_asset::list_data(root, listing);
    tokens::list(root, listing);
}
