//! The words of any name that an identifier can have.

use kankyu::input::to_ascii;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::case::snake;

/// The letters that stand for one which is no other letter with an accent.
fn spelling(letter: char) -> Option<&'static str> {
    Some(match letter {
        'æ' => "ae",
        'ð' | 'đ' => "d",
        'ħ' => "h",
        'ı' => "i",
        'ł' | 'ŀ' => "l",
        'ø' => "o",
        'œ' => "oe",
        'ß' => "ss",
        'ŧ' => "t",
        'þ' => "th",
        _ => return None,
    })
}

/// The Latin words and the numbers of a name, in snake case.
pub(crate) fn latin_words(name: &str) -> String {
    // An apostrophe or an accent does not end a word.
    let is_kept = |c: &char| !matches!(c, '\'' | '’') && !is_combining_mark(*c);
    let mut plain = String::new();
    for c in to_ascii(name).nfd().filter(is_kept) {
        let lower = c.to_lowercase().next().unwrap_or(c);
        match spelling(lower) {
            Some(letters) if c == lower => plain += letters,
            Some(letters) => plain += &letters.to_ascii_uppercase(),
            None => plain.push(c),
        }
    }
    snake(&plain)
}
