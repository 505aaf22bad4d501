//! A programming language that a query names, as in "easeOutBack formula C#".

use kankyu::input::{fold, to_ascii};

use crate::state::choices::Choice;
use crate::state::export::Target;

/// What people type, beside each target's own word.
const SPELLINGS: [(&str, &str); 8] = [
    ("c#", "csharp"),
    ("c♯", "csharp"),
    ("cs", "csharp"),
    ("unity", "csharp"),
    ("c++", "cpp"),
    ("ts", "typescript"),
    ("js", "typescript"),
    ("javascript", "typescript"),
];

fn target(word: &str) -> Option<Target> {
    let folded = fold(word.trim_matches([',', '.', '?']));
    let spelled = SPELLINGS.iter().find(|(spelling, _)| *spelling == folded);
    Target::read("", spelled.map_or(&folded, |(_, word)| word)).ok()
}

/// The language, and the rest of the query. A query that is nothing else is an ordinary search.
pub fn named_in(query: &str) -> Option<(Target, String)> {
    let query = to_ascii(query);
    let mut words: Vec<&str> = query.split_whitespace().collect();
    let (index, target) = words
        .iter()
        .enumerate()
        .find_map(|(index, word)| Some((index, target(word)?)))?;
    words.remove(index);
    // In "back out in C#", the "in" is no direction.
    if index > 1
        && words[index - 1].eq_ignore_ascii_case("in")
        && words.iter().any(|word| fold(word).contains("out"))
    {
        words.remove(index - 1);
    }
    (!words.is_empty()).then(|| (target, words.join(" ")))
}
