//! Carries the history entry across a reload.
//!
//! A reload asks for the address as it was when it began. That lacks an edit which was still to be
//! written, and if the page writes it meanwhile, Chromium also drops the entry's stamp.

use crate::browser::address;
use crate::browser::storage::{KeyValues, Storage};
use crate::state::pairs::Pairs;

const ITEM: &str = "kankyu.left";

/// Notes the entry of a page that is being left, whose address should by now be `link`.
pub fn remember(link: &str) {
    let mut left = Pairs::default();
    left.push("time", js_sys::Date::now().to_string());
    left.push("stamp", address::stamp().unwrap_or_default());
    left.push("link", link);
    // Without session storage, a reload opens the address as it was.
    let _ = Storage::Session.write(ITEM, &left.print());
}

/// Puts back the entry of the page that this one has reloaded.
pub fn restore() -> Option<()> {
    let began = address::reloaded_at()?;
    let left = Pairs::parse(&Storage::Session.read(ITEM).ok()?);
    // An earlier note is that of another page, as the one that was reloaded never started.
    let time: f64 = left.first("time")?.parse().ok()?;
    if time < began.floor() {
        return None;
    }
    address::replace(left.first("stamp")?, left.first("link")).ok()
}
