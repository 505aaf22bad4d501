//! The terms of a query, and where a phrase stands among them in any inflection.

use std::ops::Range;

use pagefind_stem::{Algorithm, Stemmer};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::locale::UiLanguage;

/// So many bytes are enough to stand for a phrase that is still being typed.
pub const SHORTEST_START: usize = 4;

/// A word, or one character of Chinese or Japanese, which have no spaces between their words.
#[derive(Clone)]
pub struct Term {
    /// As it was typed.
    pub text: String,
    /// In lower case, and without accents.
    pub plain: String,
    pub script: Script,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Script {
    /// One that has spaces between its words.
    Spaced,
    /// It spells the endings and particles of Japanese.
    Hiragana,
    Katakana,
    Han,
}

impl Script {
    fn of(c: char) -> Self {
        match c {
            '\u{3040}'..='\u{309f}' => Self::Hiragana,
            '\u{30a0}'..='\u{30ff}' => Self::Katakana,
            '\u{3005}' | '\u{3400}'..='\u{9fff}' => Self::Han,
            _ => Self::Spaced,
        }
    }
}

pub fn split(text: &str) -> Vec<Term> {
    let (mut terms, mut is_in_word) = (Vec::<Term>::new(), false);
    for c in text.nfkd() {
        let (script, is_mark) = (Script::of(c), is_combining_mark(c));
        let is_letter = c.is_alphanumeric() && !is_mark;
        if is_letter && (script != Script::Spaced || !is_in_word) {
            terms.push(Term {
                text: String::new(),
                plain: String::new(),
                script,
            });
        }
        if let Some(term) = terms.last_mut().filter(|_| is_letter || is_mark) {
            term.text.push(c);
            // A kana's mark makes another sound of it, so it is no accent.
            if is_letter || script != Script::Spaced {
                term.plain.extend(c.to_lowercase());
            }
        }
        if !is_mark {
            is_in_word = is_letter && script == Script::Spaced;
        }
    }
    terms
}

/// The words among the terms that are wanted. Without spaces, a word is a run of one script.
pub fn words(terms: &[Term], is_wanted: impl Fn(usize) -> bool) -> Vec<Range<usize>> {
    let mut words = Vec::<Range<usize>>::new();
    for index in (0..terms.len()).filter(|index| is_wanted(*index)) {
        let script = terms[index].script;
        let goes_on = |word: &&mut Range<usize>| {
            word.end == index && script != Script::Spaced && script == terms[word.start].script
        };
        match words.last_mut().filter(goes_on) {
            Some(word) => word.end += 1,
            None => words.push(index..index + 1),
        }
    }
    words
}

/// The terms as one text again.
pub fn joined(terms: &[Term]) -> String {
    let spaced = |term: &Term| match term.script {
        Script::Spaced => format!("{} ", term.text),
        _ => term.text.clone(),
    };
    String::from_iter(terms.iter().map(spaced))
        .trim_end()
        .nfc()
        .collect()
}

/// A word of this language without its ending.
pub fn stem(word: &str, ui_language: UiLanguage) -> String {
    let algorithm = match ui_language.tag() {
        "es" => Algorithm::Spanish,
        "pt-BR" => Algorithm::Portuguese,
        _ => Algorithm::English,
    };
    Stemmer::create(algorithm).stem(word).into()
}

/// What people type for something, in one language.
pub struct Phrase {
    pub terms: Vec<Term>,
    ui_language: UiLanguage,
}

/// Where a query has a phrase.
pub struct Occurrence {
    pub terms: Range<usize>,
    /// Or else the query ends before the phrase does.
    pub is_whole: bool,
}

impl Phrase {
    /// The phrase, and for two full words also their other order, as in "shake the screen".
    pub fn orders(text: &str, ui_language: UiLanguage) -> Vec<Self> {
        let of = |terms| Self { terms, ui_language };
        let terms = split(text);
        let is_full = |term: &Term| term.plain.is_ascii() && term.plain.len() >= SHORTEST_START;
        let is_pair = terms.len() == 2 && terms.iter().all(is_full);
        let other = is_pair.then(|| of(vec![terms[1].clone(), terms[0].clone()]));
        [of(terms)].into_iter().chain(other).collect()
    }

    /// Where it stands in `query` from `start` on. Terms that are `filler` may come between its own.
    pub fn at(&self, query: &[Term], start: usize, filler: &[bool]) -> Option<Occurrence> {
        let mut end = start;
        let until = |end: usize, is_whole: bool| {
            let length: usize = query[start..end].iter().map(|it| it.plain.len()).sum();
            let terms = start..end;
            (is_whole || length >= SHORTEST_START).then_some(Occurrence { terms, is_whole })
        };
        for (index, term) in self.terms.iter().enumerate() {
            let is_other = |at: usize| !self.is_form_of(term, &query[at]);
            while index > 0 && end < query.len() && filler[end] && is_other(end) {
                end += 1;
            }
            let Some(typed) = query.get(end) else {
                return until(end, false);
            };
            end += 1;
            if is_other(end - 1) && !(self.is_ending(index) && typed.script == Script::Hiragana) {
                let is_begun = end == query.len() && term.plain.starts_with(&typed.plain);
                return until(end, false).filter(|_| is_begun);
            }
        }
        until(end, true)
    }

    fn is_form_of(&self, term: &Term, typed: &Term) -> bool {
        let stem = |term: &Term| stem(&term.plain, self.ui_language);
        // The first letters are compared only to save time.
        term.plain == typed.plain
            || term.plain.is_ascii()
                && term.plain.bytes().take(2).eq(typed.plain.bytes().take(2))
                && stem(term) == stem(typed)
    }

    /// Whether the term at `index` is the last kana of a Japanese verb or adjective, which changes.
    fn is_ending(&self, index: usize) -> bool {
        let terms = &self.terms;
        let has_base = terms.len() > 2 || terms[0].script == Script::Han;
        index + 1 == terms.len() && terms[index].script == Script::Hiragana && has_base
    }
}
