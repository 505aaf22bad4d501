//! What can be asked for by its purpose or its feel. Each language lists the phrases for a topic in
//! a message, with commas between and the most telling first. The English ones work in every language.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::sync::LazyLock;

use super::terms::{Occurrence, Phrase, Term};
use crate::features::recipes::scenes::Scene;
use crate::locale::{Key, Message, Words};
use crate::state::search::GalleryCard;

/// The words for a feel, and the curves that have it, best first.
const FEELS: [(Key, &str); 11] = [
    (Key::WordsSnappy, "quart-out quint-out expo-out"),
    (Key::WordsGentle, "sine-in-out quad-in-out sine-out"),
    (Key::WordsOvershoot, "back-out spring elastic-out"),
    (Key::WordsSpringy, "elastic-out spring bounce-out"),
    (Key::WordsWindUp, "back-in back-in-out elastic-in"),
    (Key::WordsEnter, "quad-out cubic-out quart-out"),
    (Key::WordsLeave, "quad-in cubic-in back-in"),
    (Key::WordsHeavy, "bounce-out quad-in expo-in"),
    (Key::WordsTravel, "cubic-in-out quart-in-out smoothstep"),
    (Key::WordsStepped, "steps(4) linear"),
    (Key::WordsFade, "linear sine-out sine-in-out"),
];

#[derive(Clone, Copy, PartialEq)]
pub enum Topic {
    Gallery(GalleryCard),
    /// The texts of the curves that have it, with spaces between.
    Feel(&'static str),
    Timeline,
}

/// Each with the messages that list its phrases.
fn all() -> impl Iterator<Item = (Vec<Key>, Topic)> {
    let recipe = |scene: &Scene| {
        let topic = Topic::Gallery(GalleryCard::Recipe(scene.key));
        (vec![scene.title(), scene.search_words], topic)
    };
    let views = [
        (vec![Key::WordsFollow], Topic::Gallery(GalleryCard::Follow)),
        (vec![Key::WordsTimeline], Topic::Timeline),
    ];
    let feels = FEELS.map(|(key, curves)| (vec![key], Topic::Feel(curves)));
    Scene::all().map(recipe).chain(views).chain(feels)
}

/// Each with its place in its list.
fn phrases(key: Key, words: &Words) -> Vec<(usize, Phrase)> {
    static ENGLISH: LazyLock<Words> = LazyLock::new(Words::default);
    let is_translated = words.ui_language != ENGLISH.ui_language;
    let lists = [&*ENGLISH]
        .into_iter()
        .chain(is_translated.then_some(words));
    let listed = |words: &Words| {
        let phrases = |(place, text)| {
            let orders = Phrase::orders(text, words.ui_language).into_iter();
            orders.map(move |phrase| (place, phrase))
        };
        let list = words.say(&Message::from(key));
        Vec::from_iter(list.split([',', '、', '，']).enumerate().flat_map(phrases))
    };
    lists.flat_map(listed).collect()
}

/// For each term, whether it only fills the query out, as "the" and "formula" do. These take no
/// inflections: "easing" is one, and "ease" is not.
pub fn filler(query: &[Term], words: &Words) -> Vec<bool> {
    let mut filler = vec![false; query.len()];
    for (_, Phrase { terms, .. }) in phrases(Key::WordsFiller, words) {
        for start in 0..query.len() {
            let typed = query[start..].iter().take(terms.len());
            if typed
                .map(|it| &it.plain)
                .eq(terms.iter().map(|it| &it.plain))
            {
                filler[start..start + terms.len()].fill(true);
            }
        }
    }
    filler
}

/// A topic that a query asks for.
pub struct Fit {
    pub topic: Topic,
    /// The indices of the terms that ask for it.
    pub terms: BTreeSet<usize>,
    /// Those of them that are words of a longer phrase.
    pub bound_terms: BTreeSet<usize>,
    /// The earliest place in its list of a phrase that the query has.
    place: usize,
}

/// What the query asks for. A topic that answers more of its terms comes first, and hides one of
/// its own kind that answers only some of the same. `is_name` says that it names a curve as a whole.
pub fn ranked(query: &[Term], filler: &[bool], words: &Words, is_name: bool) -> Vec<Fit> {
    let occurrences = |keys: Vec<Key>| {
        let mut found = Vec::new();
        for (place, phrase) in keys.into_iter().flat_map(|key| phrases(key, words)) {
            let starts = (0..query.len()).filter_map(|start| phrase.at(query, start, filler));
            found.extend(starts.map(|occurrence| (place, occurrence)));
        }
        found
    };
    let found = Vec::from_iter(all().map(|(keys, topic)| (topic, occurrences(keys))));
    // The start of a phrase counts only while the last term is nothing by itself.
    let mut everything = found.iter().flat_map(|(_, found)| found);
    let is_finished =
        is_name || everything.any(|(_, it)| it.is_whole && it.terms.end == query.len());
    let fit = |(topic, mut found): (Topic, Vec<(usize, Occurrence)>)| {
        found.retain(|(_, it)| it.is_whole || !is_finished && !filler[query.len() - 1]);
        let spans = || found.iter().map(|(_, it)| it.terms.clone());
        Some(Fit {
            topic,
            terms: spans().flatten().collect(),
            bound_terms: spans().filter(|span| span.len() > 1).flatten().collect(),
            place: found.iter().map(|(place, _)| *place).min()?,
        })
    };
    let mut fits = Vec::from_iter(found.into_iter().filter_map(fit));
    fits.sort_by_key(|fit| (Reverse(fit.terms.len()), fit.place));
    let mut kept: Vec<Fit> = Vec::new();
    for fit in fits {
        let hides = |better: &Fit| {
            matches!(better.topic, Topic::Feel(_)) == matches!(fit.topic, Topic::Feel(_))
                && better.terms.len() > fit.terms.len()
                && better.terms.is_superset(&fit.terms)
        };
        if !kept.iter().any(hides) {
            kept.push(fit);
        }
    }
    kept
}
