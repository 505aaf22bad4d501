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
mod value;

use std::borrow::Cow;

pub(super) use data::is_json;
pub use listing::{Listing, MAX_FILE_BYTES, MAX_FILE_CURVES, Unread};
pub use set_file::{MAX_SET_FILE_BYTES, is_set_file, read_set, read_set_partly};
pub(crate) use svg::is_path;
pub use table::{DecimalMark, Table, TableChoice, TimeUnit};
pub(crate) use unity_code::animation_curve;
use value::Value;

use super::{Evidence, Found, Source};
use crate::error::Error;
use crate::number::split_at_byte;

const TELLING_LINES: usize = 60;

/// Lists the curves of a file, and says whether it is in one of these formats.
pub(super) fn list_file(text: &str, listing: &mut Listing) -> Result<bool, Error> {
    let text = data::unfenced(text);
    if let Some(table) = Table::of(text) {
        return table.list_if_plain(listing).map(|()| true);
    } else if !is_json(data::uncommented(text)) {
        return list_document(text, listing);
    }
    match data::from_json(text) {
        Ok(root) => list_data(&root, listing),
        // What starts with a comment may be JavaScript.
        Err(error) if is_json(text) => return Err(error),
        Err(_) => {}
    }
    Ok(listing.has_any())
}

/// Claims the curves in some pasted text.
pub(crate) fn read(source: &Source, found: &mut Found) {
    let (text, mut listing) = (data::unfenced(source.raw), Listing::default());
    // The first lines tell a table from code, which spares a long paste the rest.
    let head = text
        .match_indices('\n')
        .nth(TELLING_LINES)
        .map(|(at, _)| &text[..at]);
    let is_code = head.is_some_and(|head| !is_json(head) && Table::of(head).is_none());
    let document = match (!is_code).then(|| Table::of(text)).flatten() {
        Some(table) => table.list_if_plain(&mut listing).map(|()| true),
        None if is_code && !may_be_document(text, source) => Ok(false),
        None => list_document(text, &mut listing),
    };
    if document == Ok(false)
        && !listing.has_any()
        && source.mentions(&["o", "$value", "value", "timingFunction"])
    {
        list_data(&data::from_tree(source.root), &mut listing);
    }
    if document.is_err() || listing.has_any() {
        let span = || source.root.span();
        match document.and_then(|_| listing.or_refusal()) {
            Ok(listing) => {
                if listing.is_cut_short {
                    source.cut_short();
                }
                let refusals = listing.unread.into_iter().map(|it| Err(it.error));
                for outcome in listing.readings.into_iter().map(Ok).chain(refusals) {
                    found.add(span(), Evidence::Certain, outcome);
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

/// Whether a text has the first character or a key of some format that [`list_document`] reads.
fn may_be_document(text: &str, source: &Source) -> bool {
    let starts = ['%', '-', '[', '<', 'U', 'A', 'M', 'm'];
    text.trim_start().starts_with(starts) || source.has("inSlope _data tracks $value cubicBezier")
}

/// Lists the curves of a text that is wholly in one format, and says whether it is.
fn list_document(text: &str, listing: &mut Listing) -> Result<bool, Error> {
    let text = &with_line_feeds(text);
    Ok(unity_asset::list(text, listing)?
        || godot::list(text, listing)
        || svg::list(text, listing)?
        || list_yaml_tokens(text, listing))
}

fn list_yaml_tokens(text: &str, listing: &mut Listing) -> bool {
    let starts = ["$value:", "type: cubicBezier"];
    let is_token = |line: &str| {
        starts
            .iter()
            .any(|it| line.trim_ascii_start().starts_with(it))
    };
    // JavaScript's objects have such lines too, and need not be valid YAML.
    if text.lines().any(is_token)
        && let Ok(root) = data::from_yaml(text)
    {
        tokens::list(&root, listing);
    }
    listing.has_any()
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
