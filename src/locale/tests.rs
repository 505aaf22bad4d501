use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use fluent_syntax::ast::Entry;
use kankyu::Curve;
use kankyu::chain::{Chain, Segment};
use kankyu::engines::Engine;
use kankyu_snippets::Name;

use super::*;

fn source(ui_language: UiLanguage) -> String {
    fs::read_to_string(format!("locales/{}.ftl", ui_language.tag())).unwrap()
}

pub fn words_of(tag: &str) -> Words {
    let ui_language = UiLanguage::nearest(&[tag.into()]);
    Words::read(ui_language, source(ui_language)).unwrap()
}

fn translations() -> impl Iterator<Item = (UiLanguage, Words)> {
    let others = UiLanguage::all().skip(1);
    others.map(|ui_language| (ui_language, words_of(ui_language.tag())))
}

/// Each message's id, and the arguments that it uses.
fn arguments(ui_language: UiLanguage) -> BTreeMap<String, BTreeSet<String>> {
    arguments_in(source(ui_language))
}

pub fn arguments_in(source: String) -> BTreeMap<String, BTreeSet<String>> {
    let resource = fluent_syntax::parser::parse(source).unwrap();
    let described = |entry| {
        let Entry::Message(message) = entry else {
            return None;
        };
        let tree = format!("{:?}", message.value);
        let names = tree
            .split("VariableReference { id: Identifier { name: \"")
            .skip(1);
        Some((
            message.id.name,
            names
                .map(|rest| rest.split('"').next().unwrap().into())
                .collect(),
        ))
    };
    resource.body.into_iter().filter_map(described).collect()
}

fn every_curve() -> Vec<Curve> {
    let classic = kankyu::catalogue().into_iter().map(|entry| entry.curve);
    classic
        .chain(Engine::ALL.iter().flat_map(|engine| engine.curves()))
        .collect()
}

#[test]
fn every_language_has_every_key_with_the_same_arguments_and_no_other() {
    let english = arguments(UiLanguage::ENGLISH);
    assert_eq!(
        english["in-link"],
        BTreeSet::from(["cause".into(), "key".into()])
    );
    for (ui_language, _) in translations() {
        let mut own = arguments(ui_language);
        own.retain(|id, _| !id.starts_with("name-") && !id.starts_with("help-"));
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
fn every_parameter_has_its_own_help_in_every_language() {
    for (ui_language, words) in translations() {
        let (mut english_of, mut missing) = (BTreeMap::new(), BTreeSet::new());
        for curve in every_curve() {
            for (parameter, _) in curve
                .parameters()
                .filter(|(parameter, _)| !parameter.in_seconds)
            {
                let help = Message::help(&curve, parameter);
                let own = words.say(&help);
                if own == parameter.about
                    || *english_of.entry(own).or_insert(parameter.about) != parameter.about
                {
                    missing.insert(format!("{help:?}"));
                }
            }
        }
        assert!(missing.is_empty(), "{}: {missing:#?}", ui_language.tag());
    }
}

#[test]
fn every_parameter_that_is_a_word_has_a_name_in_every_language() {
    let kinds = kankyu::follow::Kind::ALL.iter();
    let mut names = BTreeSet::new();
    for follower in kinds.map(|kind| kankyu::follow::Follower::new(*kind)) {
        names.extend(follower.parameters().map(|(it, _)| it.name));
    }
    for curve in every_curve() {
        names.extend(curve.parameters().map(|(it, _)| it.name));
    }
    names.retain(|name| !name.ends_with(|c: char| c.is_ascii_digit()));
    for (ui_language, words) in translations() {
        let is_missing = |name: &&&str| words.say(&Message::parameter(name)) == **name;
        let missing = Vec::from_iter(names.iter().filter(is_missing));
        assert!(missing.is_empty(), "{}: {missing:?}", ui_language.tag());
    }
}

#[test]
fn every_follower_has_its_help_in_every_language() {
    for (ui_language, words) in translations() {
        for kind in kankyu::follow::Kind::ALL {
            for (parameter, _) in kankyu::follow::Follower::new(*kind).parameters() {
                assert_ne!(
                    words.say(&Message::help_in(kind.name(), parameter)),
                    parameter.about,
                    "{}",
                    ui_language.tag()
                );
            }
        }
    }
}

#[test]
fn every_slider_of_a_recipe_has_its_help_in_every_language() {
    for (ui_language, words) in translations() {
        for recipe in kankyu::recipes::Recipe::all() {
            for (slider, _) in recipe.sliders() {
                let help = Message::help_with(recipe.key(), slider.name, slider.about);
                assert_ne!(words.say(&help), slider.about, "{}", ui_language.tag());
            }
        }
    }
}

#[test]
fn every_section_of_the_grid_has_a_title_in_every_language() {
    for (ui_language, words) in translations() {
        for entry in kankyu::catalogue() {
            let is_a_name = !entry.section.contains(' ') && entry.section != "Springs"
                || entry.section == "Material 3";
            assert!(
                is_a_name || words.say(&Message::name(entry.section)) != entry.section,
                "{} in {}",
                entry.section,
                ui_language.tag()
            );
        }
    }
}

#[test]
fn the_english_of_the_crates_data_is_what_the_crates_print() {
    let words = Words::default();
    for curve in every_curve() {
        assert_eq!(
            words.say(&description(&curve.facts())),
            curve.facts().sentence()
        );
    }
    let refused = "wobble|back|back-out(|back-out(x=1)|sine-in(x=1)|back-out(overshoot=x)|back-out(overshoot=-1)|back-out(3, 4=)|\
        bounce-out(bounces=1.5)|steps(2, sideways)|steps(1, jump-none)|spring(damping=0)|spring(mass=2, bounce=0.1)|\
        back-out(peak=5%, overshoot=2)|back-out(overshoot=1, overshoot=2)|cubic-bezier(0, 1)|linear(0)|linear(0, a b c d)|godot:nothing|\
        keys(0 0 0 0)|keys(0 0 0, 1 1 0 0)|keys(0 0 0 0, 1 x 0 0)|keys(0 0 0 0, 0 1 0 0, 1 1 0 0)|keys(0 0 0 0, 0.5 1 0 0)";
    for text in refused.split('|') {
        let error = text.parse::<Curve>().unwrap_err();
        let message = Message::from(error.clone());
        assert!(matches!(message, Message::Keyed(..)), "{text}");
        assert_eq!(words.say(&message), error.to_string());
    }
    for text in ["a;b", "fn", "goal"] {
        let error = text.parse::<Name>().unwrap_err();
        assert_eq!(words.say(&error.clone().into()), error.to_string());
    }
    let chain = Chain::new(
        ["linear~1~1", "rate-out~1~1"]
            .map(|text| text.parse::<Segment>().unwrap())
            .into(),
    )
    .unwrap();
    let first = &chain.remedies(0).obstacles[0];
    assert_eq!(words.say(&obstacle(first)), first.reason);
}

#[test]
fn plurals_and_regions_are_chosen_by_the_library() {
    let reading = |frames: usize| {
        Words::default().say(
            &Key::DurationReading
                .with("seconds", 1.0)
                .with("frames", frames)
                .with("rate", 60.0),
        )
    };
    assert!(reading(1).contains("1 frame at") && reading(2).contains("2 frames at"));
    let nearest = |tags: &[&str]| {
        UiLanguage::nearest(&Vec::from_iter(tags.iter().map(|tag| tag.to_string()))).tag()
    };
    assert_eq!(
        [
            nearest(&["fr", "ja-JP", "en"]),
            nearest(&["en-GB", "ja"]),
            nearest(&["?"])
        ],
        ["ja", "en", "en"]
    );
}

#[test]
fn a_page_of_html_is_not_taken_for_a_language() {
    assert!(Words::read(UiLanguage::ENGLISH, "<!doctype html>".into()).is_none());
}
