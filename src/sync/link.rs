//! Keeps the page, the address bar and the browser's history the same.
//!
//! Each history entry is stamped with its visit, which begins when a link is opened. Back and
//! Forward within a visit change only what is shown, so they never discard work. An entry of another
//! visit, or one with no stamp, is opened as a link.

use leptos::ev;
use leptos::prelude::*;
use leptos_use_media_query::use_media_query;
use leptos_use_timeout_fn::use_timeout_fn;

use super::reload;
use crate::browser::address;
use crate::browser::events::listen;
use crate::context::{Store, use_store};
use crate::locale::Key;
use crate::state::choices::View;
use crate::state::entry::{Entry, Navigation};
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
    /// Whether the page has itself asked to go back, and is waiting to arrive.
    is_going_back: bool,
}

pub fn connect() {
    let store = use_store();
    let known = StoredValue::new(open(store));
    let arrive = move || {
        let entry = address::stamp().and_then(|stamp| Entry::read(&stamp));
        match entry.filter(|entry| entry.visit == known.read_value().entry.visit) {
            Some(entry) => {
                let (fragment, is_own_step) =
                    (address::fragment(), known.read_value().is_going_back);
                let link = Pairs::parse(&fragment);
                known.set_value(Known {
                    entry: entry.clone(),
                    fragment,
                    ..Known::default()
                });
                // After a step of its own the page is already as it should be, and only the address lags.
                let mut outcome = Ok(());
                store.edit(|page| {
                    if !is_own_step {
                        outcome = entry.apply(page, &link);
                    }
                });
                outcome.unwrap_or_else(|cause| store.tell(cause));
            }
            None => known.set_value(open(store)),
        }
    };
    listen(ev::popstate, move |_| arrive());
    listen(ev::pagehide, move |_| {
        let link = untrack(|| store.page().link());
        if known.read_value().link.as_ref() == Some(&link) {
            reload::remember(address::fragment().trim_start_matches('#'));
        } else {
            reload::remember(&link.print());
        }
    });

    let is_phone = use_media_query(PHONE);
    let rest = use_timeout_fn(|()| {}, WRITE_INTERVAL_MILLISECONDS);
    Effect::new(move || {
        let (page, is_resting) = (store.page(), rest.is_pending.get());
        let mut known = known.write_value();
        let has_sheet = page.browsing.sheet_open
            && page.browsing.view == View::Curves
            && is_phone.get_untracked();
        let (entry, navigation) = known.entry.then(&page, has_sheet);
        // A fragment that the page does not know is a link that is about to be opened.
        let is_moving = known.is_going_back || address::fragment() != known.fragment;
        if is_moving || (is_resting && entry == known.entry) {
            return;
        }
        if navigation == Navigation::Back && address::back().is_ok() {
            known.is_going_back = true;
            return;
        }
        let link = page.link();
        if entry == known.entry && known.link.as_ref() == Some(&link) {
            return;
        }
        let (stamp, text) = (entry.stamp(), link.print());
        let written = if navigation == Navigation::Push {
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
            is_going_back: false,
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
    let visit = stamped.as_ref().map_or_else(
        || js_sys::Date::now() + js_sys::Math::random(),
        |entry| entry.visit,
    );
    if page.saved.shows_guest {
        page.saved.guest_visit = visit;
    }
    // The link says which set it is, even if that was the user's own when it was written.
    let shows_guest = page.saved.shows_guest;
    let entry = stamped.unwrap_or_else(|| Entry::of(&page, visit));
    let outcome = entry.apply(&mut page, &link);
    if page.browsing.view == View::Set {
        page.saved.shows_guest = shows_guest;
    }
    // If this fails, so does the next write, which tells the user.
    let _ = address::replace(&entry.stamp(), None);
    // A refused link stays in the address bar, to be mended, until the page changes.
    let link = refusal.is_some().then(|| page.link());
    store.open(page, refusal);
    outcome.unwrap_or_else(|cause| store.tell(cause));
    Known {
        entry,
        fragment: address::fragment(),
        link,
        is_going_back: false,
    }
}
