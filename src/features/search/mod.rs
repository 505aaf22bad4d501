//! What the search field finds: code is read, and words are weighed as names, purposes and feels.

mod terms;
mod topics;

use std::collections::BTreeSet;
use std::ops::Range;

use kankyu::Curve;
use kankyu::input::Hints;

use super::paste;
use crate::locale::{Key, UiLanguage, Words};
use crate::state::cards::{self, Card};
use crate::state::search::{Found, GalleryCard, is_search, names, without_language};
use terms::{SHORTEST_START, Script, Term};
use topics::{Fit, Topic};

/// No curve's name has more words than "ease in out back".
const LONGEST_NAME: usize = 4;

/// Everything that a query finds. `words` has the search words of the page's language.
pub fn find(query: &str, hints: &Hints, words: &Words) -> Found {
    if let Some(found) = Found::of_table(query, None) {
        found
    } else if is_search(query) {
        by_words(&without_language(query), hints, words)
    } else {
        paste::named_or_read(query, hints)
    }
}

fn by_words(query: &str, hints: &Hints, words: &Words) -> Found {
    let terms = terms::split(query);
    let filler = topics::filler(&terms, words);
    let mut found = paste::named_or_read(query, hints);
    let is_name = !found.is_empty();
    let fits = topics::ranked(&terms, &filler, words, is_name);
    let mut named = BTreeSet::from_iter((0..terms.len()).filter(|_| is_name));
    let felt = felt_cards(&fits, hints);
    if !is_name {
        for (span, name) in names_among(&terms, &filler, &fits, hints) {
            add_cards(&mut found, paste::named_or_read(&name, hints).cards);
            named.extend(span);
        }
        // A curve that has both the name and the feel answers best.
        let is_felt = |card: &Card| felt.iter().any(|it| it.motion.curve == card.motion.curve);
        found.cards.sort_by_key(|card| !is_felt(card));
    }
    add_cards(&mut found, felt);
    let word_count = |set: &BTreeSet<usize>| terms::words(&terms, |at| set.contains(&at)).len();
    let feels = fits.iter().filter(|it| matches!(it.topic, Topic::Feel(_)));
    let for_curves = feels
        .map(|it| word_count(&it.terms))
        .fold(word_count(&named), usize::max);
    for fit in &fits {
        match fit.topic {
            Topic::Gallery(card) => {
                if found.gallery.is_empty() {
                    // In a tie a recipe is the fuller answer, unless the query is a curve's text.
                    found.prefers_gallery = is_key(card, &terms)
                        || word_count(&fit.terms) >= for_curves && query.parse::<Curve>().is_err();
                }
                found.gallery.push(card);
            }
            Topic::Timeline => found.suggests_timeline = true,
            Topic::Feel(_) => {}
        }
    }
    let is_used = |index: usize| {
        filler[index] || named.contains(&index) || fits.iter().any(|it| it.terms.contains(&index))
    };
    let is_ending =
        |word: &Range<usize>| word.start > 0 && terms[word.start].script == Script::Hiragana;
    let unused = terms::words(&terms, |index| !is_used(index)).into_iter();
    found.unmatched = (unused.filter(|word| !is_ending(word)))
        .map(|word| terms::joined(&terms[word]))
        .collect();
    found
}

/// The curves that have the feels which are asked for.
fn felt_cards(fits: &[Fit], hints: &Hints) -> Vec<Card> {
    let texts = fits.iter().filter_map(|fit| match fit.topic {
        Topic::Feel(curves) => Some(curves.split(' ')),
        _ => None,
    });
    let card = |text: &str| Card {
        section: Some(Key::SectionByFeel.into()),
        ..cards::nearest_in(hints.engine, text)
    };
    texts.flatten().map(card).collect()
}

/// The runs of terms that name curves, longest first, each with the text that does.
fn names_among(
    terms: &[Term],
    filler: &[bool],
    fits: &[Fit],
    hints: &Hints,
) -> Vec<(Range<usize>, String)> {
    let is_bound = |index: usize| fits.iter().any(|fit| fit.bound_terms.contains(&index));
    let words = terms::words(terms, |index| !is_bound(index));
    let runs = (1..=LONGEST_NAME)
        .rev()
        .flat_map(|count| words.windows(count));
    let mut found = Vec::<(Range<usize>, String)>::new();
    for run in runs {
        let span = run[0].start..run[run.len() - 1].end;
        let is_taken = |at| is_bound(at) || found.iter().any(|(named, _)| named.contains(&at));
        // In "dialog easing", the last word would name every curve.
        if span.clone().any(is_taken) || span.clone().all(|at| filler[at]) {
            continue;
        }
        let text = terms::joined(&terms[span.clone()]);
        let stem = terms::stem(&text.to_lowercase(), UiLanguage::ENGLISH);
        // A short word, or one that asks for a topic, may be the start of a name by chance.
        let is_topic = span
            .clone()
            .all(|at| fits.iter().any(|it| it.terms.contains(&at)));
        let is_name = |text: &String| {
            let may_be_start = text.len() >= SHORTEST_START && !is_topic;
            (may_be_start || text.parse::<Curve>().is_ok())
                && !names::cards(text, hints.engine).is_empty()
        };
        found.extend([text, stem].into_iter().find(is_name).map(|it| (span, it)));
    }
    found
}

fn add_cards(found: &mut Found, cards: Vec<Card>) {
    for card in cards {
        let is_same = |listed: &Card| listed.motion.curve == card.motion.curve;
        if !found.cards.iter().any(is_same) {
            found.cards.push(card);
        }
    }
}

/// Whether the query is the very key of this card's recipe.
fn is_key(card: GalleryCard, terms: &[Term]) -> bool {
    let typed = terms.iter().map(|term| term.plain.as_str());
    matches!(card, GalleryCard::Recipe(key) if key.split('-').eq(typed))
}

#[cfg(test)]
mod tests;
