//! The fragment in the address bar, and the history entry that it belongs to.

use leptos::prelude::window;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{NavigationType, PerformanceNavigationTiming};

/// With its `#`, or empty.
pub fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

/// This page's whole address with another fragment.
pub fn with(link: &str) -> String {
    let address = window().location().href().unwrap_or_default();
    let base = address.split('#').next().unwrap_or_default();
    format!("{base}#{link}")
}

/// The text that the page stored in the present history entry.
pub fn stamp() -> Option<String> {
    window().history().ok()?.state().ok()?.as_string()
}

/// Changes the present history entry. Without a `link`, its address stays.
pub fn replace(stamp: &str, link: Option<&str>) -> Result<(), JsValue> {
    window()
        .history()?
        .replace_state_with_url(&stamp.into(), "", link.map(with).as_deref())
}

/// Adds a history entry.
pub fn push(stamp: &str, link: &str) -> Result<(), JsValue> {
    window()
        .history()?
        .push_state_with_url(&stamp.into(), "", Some(&with(link)))
}

/// Goes to the entry before this one. A `popstate` event says when it has.
pub fn back() -> Result<(), JsValue> {
    window().history()?.back()
}

/// When the reload that brought this page began, in milliseconds since 1970, if one did.
pub fn reloaded_at() -> Option<f64> {
    let performance = window().performance()?;
    let navigation = performance.get_entries_by_type("navigation").get(0);
    let navigation: PerformanceNavigationTiming = navigation.dyn_into().ok()?;
    (navigation.type_() == NavigationType::Reload).then(|| performance.time_origin())
}
