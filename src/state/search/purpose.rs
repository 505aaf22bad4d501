//! Finding recipes and curves by what they are for and by how they feel. Each language lists the
//! words for a thing in a message, with commas between. The English ones work in every language.

use std::sync::LazyLock;

use kankyu::input::fold;

use super::Found;
use crate::locale::{Key, Message, Words};
use crate::state::cards::{self, Card};
use crate::state::choices::{EngineFilter, View};
use crate::state::recipe_names::RecipeName;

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

const VIEWS: [(Key, View); 2] = [
    (Key::WordsFollow, View::Follow),
    (Key::WordsTimeline, View::Timeline),
];

/// In lower case and without accents, with one space between words and at each end.
fn plain(text: &str) -> String {
    const ACCENTED: &str = "áàâãéêíóôõúüçñ";
    const BARE: &[u8] = b"aaaaeeiooouucn";
    let letter = |c: char| match ACCENTED.chars().position(|accented| accented == c) {
        Some(index) => BARE[index].into(),
        None if c.is_alphanumeric() => c,
        None => ' ',
    };
    let letters: String = fold(text).to_lowercase().chars().map(letter).collect();
    format!(" {} ", Vec::from_iter(letters.split_whitespace()).join(" "))
}

fn synonyms(key: Key, words: &Words) -> Vec<String> {
    static ENGLISH: LazyLock<Words> = LazyLock::new(Words::default);
    let lists = [words, &ENGLISH]
        .map(|words| words.say(&Message::from(key)))
        .join(",");
    lists
        .split([',', '、', '，'])
        .map(plain)
        .filter(|word| !word.trim().is_empty())
        .collect()
}

/// How well a plain query fits: by the length of the synonyms that it has, or is the start of.
fn score(query: &str, synonyms: &[String]) -> usize {
    let fit = |synonym: &String| {
        let (word, typed) = (synonym.trim(), query.trim());
        // Chinese and Japanese have no spaces between words.
        let is_inside = !word.is_ascii() && query.contains(word);
        if is_inside || query.contains(synonym) || query.contains(&format!(" {word}s ")) {
            2 * word.len()
        } else {
            usize::from(typed.len() >= 4 && word.starts_with(typed))
        }
    };
    synonyms.iter().map(fit).max().unwrap_or(0)
}

/// The query without words such as "formula", unless it has no others.
pub fn without_filler(query: &str, words: &Words) -> String {
    let filler = synonyms(Key::WordsFiller, words);
    let kept = Vec::from_iter(
        query
            .split_whitespace()
            .filter(|word| !filler.contains(&plain(word))),
    );
    if kept.is_empty() {
        query.into()
    } else {
        kept.join(" ")
    }
}

/// Those of the `topics` that the query asks for, best first.
fn ranked<T>(
    query: &str,
    topics: impl IntoIterator<Item = (Key, T)>,
    words: &Words,
) -> impl Iterator<Item = T> {
    let scored = topics
        .into_iter()
        .map(|(key, topic)| (score(query, &synonyms(key, words)), topic));
    let mut fitting = Vec::from_iter(scored.filter(|(score, _)| *score > 0));
    fitting.sort_by_key(|(score, _)| std::cmp::Reverse(*score));
    fitting.into_iter().map(|(_, topic)| topic)
}

pub fn find(query: &str, engine: EngineFilter, words: &Words) -> Found {
    let query = plain(query);
    let recipes = RecipeName::ALL.map(|name| (name.search_words, name.key));
    let mut recipes = Vec::from_iter(ranked(&query, recipes, words));
    recipes.sort_by_key(|key| plain(key) != query);
    let card = |text: &str| Card {
        section: Some(Key::SectionByFeel.into()),
        ..cards::nearest_in(engine, text)
    };
    Found {
        cards: ranked(&query, FEELS, words)
            .flat_map(|texts| texts.split(' '))
            .map(card)
            .collect(),
        names_recipe: recipes.first().is_some_and(|key| plain(key) == query),
        recipes,
        views: ranked(&query, VIEWS, words).collect(),
        ..Found::default()
    }
}
