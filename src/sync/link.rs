//! Keeps the page, the address bar and the browser's history the same.
//!
//! Each history entry is stamped with its visit, which begins when a link is opened. Back and
//! Forward within a visit change only the view, so they never discard work. An entry of another
//! visit, or one with no stamp, is opened as a link.

use leptos::ev;
use leptos::prelude::*;
use leptos_use_media_query::use_media_query;
use leptos_use_timeout_fn::use_timeout_fn;

use crate::browser::address;
use crate::browser::events::listen;
use crate::context::{Store, use_store};
use crate::locale::Key;
use crate::state::choices::View;
use crate::state::entry::Entry;
use crate::state::pairs::Pairs;

/// Safari throws at 100 writes in 30 seconds.
const WRITE_INTERVAL_MILLISECONDS: f64 = 350.0;

/// Where the inspector is a sheet, as in `style/phone.css`.
const PHONE: &str = "(max-width: 820px)";

/// What the page last read from the browser, or wrote to it.
#[derive(Default)]
struct Known {
    entry: Entry,
    fragment: String,
    /// The page's link at that time, which differs from a fragment that was refused.
    link: Option<Pairs>,
}

pub fn connect() {
    let store = use_store();
    let known = StoredValue::new(open(store));
    let arrive = move || {
        let entry = address::stamp().and_then(|stamp| Entry::read(&stamp));
        match entry.filter(|entry| entry.visit == known.read_value().entry.visit) {
            Some(entry) => {
                known.set_value(Known {
                    entry,
                    fragment: address::fragment(),
                    link: None,
                });
                store.edit(|page| entry.apply(page));
            }
            None => known.set_value(open(store)),
        }
    };
    listen(ev::popstate, move |_| arrive());

    let is_phone = use_media_query(PHONE);
    let rest = use_timeout_fn(|()| {}, WRITE_INTERVAL_MILLISECONDS);
    Effect::new(move || {
        let (page, is_resting) = (store.page(), rest.is_pending.get());
        let mut known = known.write_value();
        let has_sheet = page.browsing.sheet_open
            && page.browsing.view == View::Curves
            && is_phone.get_untracked();
        let (entry, is_new) = known.entry.then(page.browsing.view, has_sheet);
        // A fragment that the page does not know is a link that is about to be opened.
        if (is_resting && entry == known.entry) || address::fragment() != known.fragment {
            return;
        }
        let link = page.link();
        if entry == known.entry && known.link.as_ref() == Some(&link) {
            return;
        }
        let (stamp, text) = (entry.stamp(), link.print());
        let written = if is_new {
            address::push(&stamp, &text)
        } else {
            address::replace(&stamp, Some(&text))
        };
        if written.is_err() {
            store.tell(Key::AddressRefused);
        }
        *known = Known {
            entry,
            fragment: address::fragment(),
            link: Some(link),
        };
        (rest.start)(());
    });
}

/// Opens the link in the address bar.
fn open(store: Store) -> Known {
    let mut link = Pairs::parse(&address::fragment());
    store.stored.read_untracked().complete(&mut link);
    let (mut page, refusal) = store.page().follow(&link);
    let stamped = address::stamp().and_then(|stamp| Entry::read(&stamp));
    let entry = stamped.unwrap_or_else(|| {
        Entry::first(
            js_sys::Date::now() + js_sys::Math::random(),
            page.browsing.view,
        )
    });
    entry.apply(&mut page);
    // If this fails, so does the next write, which tells the user.
    let _ = address::replace(&entry.stamp(), None);
    // A refused link stays in the address bar, to be mended, until the page changes.
    let link = refusal.is_some().then(|| page.link());
    store.open(page, refusal);
    Known {
        entry,
        fragment: address::fragment(),
        link,
    }
}
