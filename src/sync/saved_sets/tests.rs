//! Tabs that share one storage, as a browser's do.

use std::cell::RefCell;

use wasm_bindgen::JsValue;

use super::*;
use crate::state::choices::View;
use crate::state::editing::Editing;
use crate::state::history::HistoryStep;
use crate::state::page::Page;
use crate::state::settings::Setting;
use crate::state::stored::Stored;

#[derive(Default)]
struct Browser {
    items: RefCell<BTreeMap<String, String>>,
    /// The keys that have changed, of which the tabs have yet to hear.
    events: RefCell<Vec<String>>,
}

impl KeyValues for &Browser {
    fn keys(self) -> Result<Vec<String>, JsValue> {
        Ok(self.items.borrow().keys().cloned().collect())
    }

    fn read(self, key: &str) -> Result<String, JsValue> {
        Ok(self.items.borrow().get(key).cloned().unwrap_or_default())
    }

    fn write(self, key: &str, text: &str) -> Result<(), JsValue> {
        self.items.borrow_mut().insert(key.into(), text.into());
        self.events.borrow_mut().push(key.into());
        Ok(())
    }

    fn remove(self, key: &str) -> Result<(), JsValue> {
        self.items.borrow_mut().remove(key);
        self.events.borrow_mut().push(key.into());
        Ok(())
    }
}

type Tab<'a> = SetStorage<&'a Browser>;

fn tab(browser: &Browser, first_id: u64) -> Tab<'_> {
    SetStorage::open(Store::default(), browser, first_id)
}

fn page(tab: Tab) -> Arc<Page> {
    untrack(|| tab.store.page())
}

fn ids(tab: Tab) -> Vec<Id> {
    let saved = &page(tab).saved;
    saved.motions(&saved.current())
}

fn rows(tab: Tab) -> Vec<String> {
    let saved = &page(tab).saved;
    saved
        .rows(&saved.current())
        .map(ToString::to_string)
        .collect()
}

/// Saves what `tabs` have done, and lets each hear of it.
fn settle(tabs: &[Tab]) {
    for tab in tabs {
        tab.save();
    }
    let events = tabs[0].storage.events.take();
    tabs.iter().for_each(|tab| tab.load(&events));
}

fn star(tab: Tab, text: &str) {
    tab.store.edit(|page| page.inspect(text.parse().unwrap()));
    assert!(tab.store.try_telling(Page::toggle_star));
}

fn open_row(tab: Tab, id: &Id) {
    assert!(
        tab.store
            .try_edit(|page| page.begin_editing(Editing::Row(id.clone())))
    );
}

fn set_strength(tab: Tab, strength: f64) {
    tab.store
        .edit(|page| page.chosen.motion.effect.strength = Some(strength));
}

#[test]
fn a_row_that_another_tab_took_up_outlasts_undo_and_the_next_star() {
    let browser = Browser::default();
    let tabs @ [a, b] = [tab(&browser, 100), tab(&browser, 200)];
    star(a, "sine-in");
    settle(&tabs);
    b.store.edit(|page| {
        page.saved
            .edit(&ids(b)[0], |row| row.name = "theirs".into())
    });
    settle(&tabs);
    a.store.go(HistoryStep::Undo);
    star(a, "quad-out");
    settle(&tabs);
    assert_eq!(rows(b), ["theirs~sine-in~1", "quad out~quad-out~1"]);
}

#[test]
fn a_row_that_is_open_in_two_tabs_takes_the_edits_of_both() {
    let browser = Browser::default();
    let tabs @ [a, b] = [tab(&browser, 100), tab(&browser, 200)];
    star(a, "punch");
    settle(&tabs);
    tabs.iter().for_each(|tab| open_row(*tab, &ids(a)[0]));
    set_strength(a, 37.0);
    settle(&tabs);
    b.store.edit(|page| page.set_seconds(0.4));
    settle(&tabs);
    assert_eq!(rows(a), ["punch~punch~0.4~strength=37"]);
    assert_eq!(page(a).motion().to_string(), "punch~0.4~strength=37");
}

/// Each tab owns one field of every row: the first its strength, and the second its duration. Only
/// a field's own tab may ever change it, by an edit or by Undo.
#[test]
fn no_edit_that_was_saved_is_lost_to_another_tab() {
    for seed in 0..30 {
        let (browser, mut random) = (Browser::default(), fastrand::Rng::with_seed(seed));
        let mut tabs = [tab(&browser, 0), tab(&browser, 1 << 20)];
        let field = |owner: usize, tab: Tab, id: &Id| {
            let motion = page(tab).saved.row(id)?.animation.motion()?.clone();
            [motion.effect.strength, motion.duration][owner]
        };
        // For each tab, the values that it saved last.
        let mut owed: [BTreeMap<Id, Option<f64>>; 2] = Default::default();
        for step in 1..80_u32 {
            let (who, value) = (random.usize(..2), f64::from(step));
            let (actor, mut edited) = (tabs[who], None);
            match (random.u8(..10), random.choice(ids(actor))) {
                (0, _) | (_, None) => star(actor, &format!("punch(swings={step})~0.5")),
                (1 | 2, Some(id)) => open_row(actor, &id),
                (3, _) => actor.store.edit(|page| View::Set.apply(page)),
                (4, _) => actor.store.go(HistoryStep::Undo),
                (5, _) => actor.store.go(HistoryStep::Redo),
                (6, _) if random.u8(..4) == 0 => tabs[who] = tab(&browser, u64::from(step) << 32),
                _ => {
                    if let Some(Editing::Row(id)) = page(actor).editing.clone() {
                        match who {
                            0 => set_strength(actor, value),
                            _ => actor.store.edit(|page| page.set_seconds(value)),
                        }
                        edited = Some(id);
                    }
                }
            }
            settle(&tabs);
            let stored = tab(&browser, 0);
            assert!(
                tabs.iter().all(|tab| rows(*tab) == rows(stored)),
                "seed {seed}, step {step}"
            );
            for (id, value) in &owed[1 - who] {
                assert_eq!(
                    field(1 - who, stored, id),
                    *value,
                    "seed {seed}, step {step}"
                );
            }
            if let Some(id) = edited {
                assert_eq!(
                    field(who, stored, &id),
                    Some(value),
                    "seed {seed}, step {step}"
                );
                owed[who].insert(id, None);
            }
            owed[who].retain(|id, _| page(stored).saved.row(id).is_some());
            (owed[who].iter_mut()).for_each(|(id, value)| *value = field(who, stored, id));
        }
    }
}

#[test]
fn a_tab_saves_its_sets_again_when_storage_is_cleared() {
    let browser = Browser::default();
    let open = tab(&browser, 0);
    star(open, "sine-in");
    open.save();
    browser.items.take();
    open.refresh();
    assert_eq!(rows(tab(&browser, 0)), ["sine in~sine-in~1"]);
}

#[test]
fn a_tab_that_missed_its_events_catches_up() {
    let browser = Browser::default();
    let tabs @ [a, frozen] = [tab(&browser, 100), tab(&browser, 200)];
    for text in ["sine-in", "quad-in"] {
        star(a, text);
    }
    settle(&tabs);
    a.store.edit(|page| page.saved.put(&ids(a)[0], None));
    star(a, "arc");
    a.save();
    frozen.refresh();
    assert_eq!(rows(frozen), ["quad in~quad-in~1", "arc~arc~1"]);
}

#[test]
fn favourites_become_rows_once() {
    let browser = Browser::default();
    let visit = || {
        let store = Store::default();
        (store.stored).set(Stored::read("v=1&favourite=sine-in&favourite=spring(mass=2)").unwrap());
        SetStorage::open(store, &browser, 0)
    };
    let first = visit();
    first
        .store
        .edit(|page| page.saved.put(&ids(first)[0], None));
    first.save();
    assert_eq!(rows(visit()), ["spring~spring(mass=2)"]);
}

/// As release 16fed83 wrote them.
#[test]
fn stored_sets_of_version_1_open_whole() {
    let browser = Browser::default();
    for (key, text) in [
        ("kankyu-1a", "v=1&order=1&name=My+game"),
        (
            "kankyu-1b",
            "v=1&order=1&set=kankyu-1a&motion=pop~spring~1.27017~yoyo~0.1",
        ),
        (
            "kankyu-1c",
            "v=1&order=2&set=kankyu-1a&motion=a~~b~chain(arc~1~2%7Clinear~3~4~background)~repeat",
        ),
        (
            "kankyu-1d",
            "v=1&order=3&set=kankyu-1a&motion=note~recipe(toast(distance=80))",
        ),
    ] {
        browser.write(key, text).unwrap();
    }
    let (before, opened) = (browser.items.borrow().clone(), tab(&browser, 0));
    let expected = [
        "pop~spring~own~yoyo~0.1",
        "a~~b~chain(arc~1~2|linear~3~4~background)~repeat",
        "note~recipe(toast(distance=80))",
    ];
    assert_eq!(rows(opened), expected);
    opened.save();
    assert_eq!(*browser.items.borrow(), before);
}
