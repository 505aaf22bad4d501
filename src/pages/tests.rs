use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use super::*;
use crate::locale::tests::arguments_in;
use crate::state::cards::catalogue;

fn lines(ui_language: UiLanguage) -> BTreeMap<String, BTreeSet<String>> {
    let path = format!("locales/pages/{}.ftl", ui_language.tag());
    arguments_in(fs::read_to_string(&path).expect(&path))
}

#[test]
fn every_language_has_every_line_with_the_same_arguments_and_no_other() {
    let english = lines(UiLanguage::ENGLISH);
    for ui_language in UiLanguage::all() {
        let own = lines(ui_language);
        for id in english.keys().chain(own.keys()) {
            assert_eq!(
                own.get(id),
                english.get(id),
                "{id} in {}",
                ui_language.tag()
            );
        }
    }
}

#[test]
fn every_curve_has_advice_of_its_own_and_all_advice_is_shown() {
    Edition::read(UiLanguage::ENGLISH).at("", || {
        let mut seen = BTreeSet::new();
        for entry in catalogue() {
            let advice = curve::advice(entry);
            assert!(!advice.is_empty() && seen.insert(advice), "{}", entry.curve);
        }
        let shown = BTreeSet::from_iter(seen.into_iter().flatten());
        for id in lines(UiLanguage::ENGLISH)
            .keys()
            .filter(|id| id.starts_with("use-"))
        {
            assert!(shown.contains(&edition::line_by_id(id).unwrap()), "{id}");
        }
    });
}

#[test]
fn no_two_pages_have_one_address() {
    let mut seen = BTreeSet::new();
    for ui_language in UiLanguage::all() {
        for address in Topic::all()
            .into_iter()
            .map(|topic| topic.address(ui_language))
        {
            assert!(seen.insert(address.clone()), "{address}");
        }
    }
}
