//! What a file's listing leaves out.

use kankyu::input::{Listing, MAX_FILE_CURVES, quoted};

use crate::locale::{Key, Message};

/// Says where a `cause` lies, if that has a name.
pub fn within(name: Option<&str>, cause: impl Into<Message>) -> Message {
    match name {
        Some(name) => Key::InFile.with("name", quoted(name)).with("cause", cause),
        None => cause.into(),
    }
}

/// All that was not read, and why.
pub fn unread_in(listing: &Listing, file: Option<&str>) -> Vec<Message> {
    let unread =
        (listing.unread.iter()).map(|it| within(it.name.as_deref().or(file), it.error.clone()));
    let cut = (listing.is_cut_short)
        .then(|| within(file, Key::FileCutShort.with("max", MAX_FILE_CURVES)));
    unread.chain(cut).collect()
}
