//! Makes safe and distinct members' names of a user's words.

use kankyu::timeline::Timeline;

use crate::class::LANGUAGES;
use crate::languages::Language;
use crate::options::Options;
use crate::text::latin::latin_words;
use crate::text::names::{Taken, commented};

/// What any timeline's type may have.
const OWN_MEMBERS: &str = "crossed fade has_started hold is_resting play playhead previous sequence \
    srgb time total_time update";

/// First words that Clippy has rules for, or that our curves or `Object`'s methods have in Godot.
const CLAIMED_WORDS: &str = "add call can cancel ease emit from get has init into is notify property \
    remove set to tr validate";

/// Words that no value of an enum may be, in Rust or in GDScript.
const CLAIMED_VARIANTS: &str = "inf nan pi self tau";

fn is_among(word: &str, words: &str) -> bool {
    words.split(' ').any(|it| it == word)
}

/// The Latin words of a name. They start with a letter, and if there are none it is named for its
/// `kind` and place.
pub(in crate::timeline) fn words(name: &str, kind: &str, index: usize) -> String {
    match latin_words(name) {
        words if words.is_empty() => format!("{kind}_{}", index + 1),
        words if words.starts_with(|c: char| c.is_ascii_digit()) => format!("{kind}_{words}"),
        words => words,
    }
}

/// A name as a part of a comment, which may be broken at any space.
pub(in crate::timeline) fn quoted(name: &str) -> String {
    // In C++, a backslash at the end of a line would carry the comment on.
    let text = commented(name).replace("\\\\", "\\u{5c}");
    match text.starts_with('"') {
        true => text,
        false => format!("\"{text}\""),
    }
}

/// The type's name in snake case. Its ending keeps it from being that of an engine's type.
pub(in crate::timeline) fn of_type(timeline: &Timeline, options: &Options) -> String {
    let first = timeline.objects().first().map(|it| latin_words(&it.name));
    let first = first.filter(|it| it.starts_with(|c: char| c.is_ascii_alphabetic()));
    match &options.name {
        Some(name) => format!("{name}_motion"),
        None => format!("{}_timeline", first.as_deref().unwrap_or("my")),
    }
}

pub(super) fn from(channel: &str) -> String {
    format!("from_{channel}")
}

pub(super) fn leftover(channel: &str) -> String {
    format!("leftover_{channel}")
}

pub(super) fn base(channel: &str) -> String {
    format!("{channel}_base")
}

pub(super) fn unclamped(channel: &str) -> String {
    format!("{channel}_unclamped")
}

/// The names that a type has. They stay apart in any letter case.
#[derive(Default)]
pub(in crate::timeline) struct Members(Taken);

impl Members {
    /// Those of the type `base_name`, before any is made of a user's words.
    pub fn of_type(base_name: &str) -> Self {
        let mut members = Self::default();
        for name in OWN_MEMBERS.split(' ').chain([base_name]) {
            members.one(name);
        }
        members
    }

    /// Takes `wanted`, with a number if that is not free.
    pub fn one(&mut self, wanted: &str) -> String {
        self.family(wanted, |name| vec![name.into()])
    }

    /// `wanted`, or else that with a number, such that all the names `derived` from it are free. It
    /// takes those.
    pub fn family(&mut self, wanted: &str, derived: impl Fn(&str) -> Vec<String>) -> String {
        let keys = |name: &str| derived(name).iter().map(|it| it.replace('_', "")).collect();
        self.0.numbered(wanted, "_", &keys)
    }

    /// The name of a channel, and of the members that it may need.
    pub(super) fn channel(&mut self, wanted: &str) -> String {
        self.family(&unclaimed(wanted), |it| {
            vec![it.into(), from(it), leftover(it), base(it), unclamped(it)]
        })
    }

    /// The name of a sequence, and of the method that starts it.
    pub(super) fn sequence(&mut self, name: &str, index: usize) -> (String, String) {
        let wanted = match words(name, "sequence", index) {
            words if is_among(&words, CLAIMED_VARIANTS) => format!("{words}_sequence"),
            words => words,
        };
        let variant = self.family(&wanted, |it| vec![format!("play_{it}")]);
        match &variant[..] {
            "play" => (variant, "play".into()),
            _ => (variant.clone(), format!("play_{variant}")),
        }
    }
}

/// A track's name, with a word before it if a language or a set's curves have a claim on it.
pub(super) fn unclaimed(name: &str) -> String {
    let is_reserved = |language: &Language| {
        let names = &language.syntax().names;
        names.is_reserved(&names.function.apply(name))
    };
    let first = name.split('_').next().unwrap_or_default();
    let is_claimed = is_among(first, CLAIMED_WORDS) || name.ends_with("_curve");
    match is_claimed || LANGUAGES.iter().any(is_reserved) {
        true => format!("track_{name}"),
        false => name.into(),
    }
}
