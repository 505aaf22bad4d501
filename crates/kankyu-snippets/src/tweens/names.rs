//! Users' names as identifiers that are safe in each engine's class.

use std::collections::HashSet;

use crate::languages::Language;
use crate::text::latin::latin_words;

/// The keywords that the languages' tables lack, and what the classes and their engines already name.
const TAKEN: &str = "actor and as assert await base blend breakpoint call callv checked class \
    class_name connect const constructor decimal delegate disconnect element elif enum event extern \
    finally fixed float for foreach free func function get gsap home i if implicit in init_ref int \
    internal is is_playing it let lock match namespace node not notification null object or out \
    override paint params pass preload private public put readonly ref reference return sbyte script \
    sealed self sequence set show signal sizeof stackalloc static step stop string struct super switch \
    t target timeline to_byte from_oklab tracks transform tween uint ulong unchecked unreference unsafe \
    ushort using v void when yield byte case default double else export import auto inline";

/// The names that one class has.
#[derive(Default)]
pub(super) struct Names(HashSet<String>);

impl Names {
    /// `name`, with a number if that is taken.
    pub fn numbered(&mut self, name: &str) -> String {
        let (mut tried, mut number) = (name.to_string(), 1);
        // Camel case drops the underscores, so names must differ without them.
        while !self.0.insert(tried.replace('_', "")) {
            number += 1;
            tried = format!("{name}_{number}");
        }
        tried
    }

    /// The words of `text` after a `prefix` that they do not just repeat.
    pub fn prefixed(&mut self, prefix: &str, text: &str) -> String {
        match latin_words(text) {
            words if words.is_empty() || words == prefix => self.numbered(prefix),
            words => self.numbered(&format!("{prefix}_{words}")),
        }
    }

    /// The words of `text`, after a word for its `kind` if they do not start with a letter.
    pub fn words(&mut self, text: &str, kind: &str) -> String {
        match latin_words(text) {
            words if words.starts_with(|c: char| c.is_ascii_alphabetic()) => self.numbered(&words),
            words => self.prefixed(kind, &words),
        }
    }

    /// The same, with another word if they are a name that the code has.
    pub fn variable(&mut self, text: &str, kind: &str) -> String {
        use Language::{CSharp, Cpp, GdScript, TypeScript};
        let words = latin_words(text);
        let reserves = |language: &Language| language.syntax().names.is_reserved(&words);
        // In TypeScript, the name of a type may also be a variable's.
        let is_reserved =
            words != "number" && [CSharp, Cpp, TypeScript, GdScript].iter().any(reserves);
        // The constructor's parameters end so.
        if words.ends_with("_node") || words.ends_with("_nodes") {
            self.words(&format!("{words}_{kind}"), kind)
        } else if is_reserved
            || words.starts_with("ease_")
            || TAKEN.split(' ').any(|it| it == words)
        {
            self.prefixed("my", &words)
        } else {
            self.words(&words, kind)
        }
    }
}
