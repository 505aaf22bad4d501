//! Fits a set's easings a slice at a time, so that the page stays live, and keeps the results.

use std::cell::RefCell;

use kankyu::set::Set;
use kankyu_snippets::set::{Fit, Fitted};

use crate::locale::{Key, Message};

const SLICE_MILLISECONDS: f64 = 30.0;

/// `set`, with what has been fitted of the last one.
pub fn fitted(set: &Set) -> Fitted {
    thread_local!(static LAST: RefCell<Fitted> = RefCell::default());
    LAST.with_borrow_mut(|last| {
        *last = last.for_set(set);
        last.clone()
    })
}

/// Works for one slice. Unless that finishes the job, it says how far that has got.
pub fn fit_slice(fitted: &Fitted, fit: Fit) -> Option<Message> {
    let end = js_sys::Date::now() + SLICE_MILLISECONDS;
    loop {
        let done = fitted.fit_next(fit)?;
        if js_sys::Date::now() > end {
            return Some(Key::Fitting.with("percent", (done * 100.0) as usize));
        }
    }
}
