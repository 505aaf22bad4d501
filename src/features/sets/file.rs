//! A set's file and its backup, which may take many slices to fit.

use std::time::Duration;

use kankyu_snippets::set::{Fit, Fitted};
use leptos::prelude::*;

use crate::components::code::downloads::save;
use crate::context::{Store, use_store};
use crate::features::fitting::{fit_slice, fitted};
use crate::reactive::{Derived, derived};
use crate::state::code::{Code, Content};
use crate::state::export::{Subject, Target};

/// Each slice works on the set as it is by then, so an edit drops the work that it outdates.
pub fn use_set_code() -> Derived<Code> {
    let request = use_store().select(|page| page.code_request(Subject::Set));
    let next_slice = ArcTrigger::new();
    derived(move || {
        next_slice.track();
        let request = request.read();
        let pending = match (&request.content, request.target) {
            (Content::Set(set), Target::Css | Target::Tailwind) => {
                fit_slice(&fitted(set), Fit::Css)
            }
            (Content::Set(set), Target::Tokens) => fit_slice(&fitted(set), Fit::Tokens),
            _ => None,
        };
        if pending.is_none() {
            return request.code();
        }
        let next_slice = next_slice.clone();
        set_timeout(move || next_slice.notify(), Duration::ZERO);
        Code {
            pending,
            ..Code::default()
        }
    })
}

pub fn download_backup(store: Store) {
    fn go_on(store: Store, set: Fitted) {
        let progress = fit_slice(&set, Fit::Tokens);
        store.notice.set(progress.clone());
        match progress {
            Some(_) => set_timeout(move || go_on(store, set), Duration::ZERO),
            None => save(
                store,
                &format!("motions.{}", Target::Tokens.extension()),
                &set.tokens(),
            ),
        }
    }
    let saved = &store.page().saved;
    go_on(store, fitted(&saved.set(&saved.shown())));
}
