//! Turns any name into words that are safe in a file, and keeps the names of one file apart.

use std::collections::BTreeSet;

use kankyu::input::to_ascii;

/// Whether a character shows, by itself or as a mark on a letter.
pub(crate) fn is_visible(c: char) -> bool {
    // Only a mark that comes first is escaped.
    c.is_ascii_graphic() || format!("a{c}").escape_debug().count() == 2
}

/// Whether it is a letter, a digit or a mark that CSS allows in an identifier.
fn is_wordy(c: char) -> bool {
    match c {
        '\u{300}'..='\u{36f}' | '\u{900}'..='\u{eff}' | '\u{3099}' | '\u{309a}' => is_visible(c),
        '\u{80}'..='¿' | '\u{2190}'..='\u{2bff}' => false,
        _ => c.is_alphanumeric() && is_visible(c),
    }
}

/// The words of a name in any script, in lower case, with hyphens between.
pub(crate) fn slug(name: &str) -> String {
    let (mut slug, mut last) = (String::new(), ' ');
    for c in name.chars().filter(|c| !"'’".contains(*c)) {
        let c = match c {
            '！'..='～' => to_ascii(&c.to_string()).pop().unwrap_or(c),
            _ => c,
        };
        if is_wordy(c) {
            if !slug.is_empty() && (!is_wordy(last) || c.is_uppercase() && last.is_lowercase()) {
                slug.push('-');
            }
            slug.extend(c.to_lowercase());
        }
        last = c;
    }
    slug
}

/// A name as part of a one-line comment in any language. Unless it is plain words it is in quotes,
/// with escapes for all that does not show or could end the comment, or the HTML around it.
pub(crate) fn commented(name: &str) -> String {
    if name.chars().all(|c| c == ' ' || is_wordy(c)) {
        return name.trim().into();
    }
    let mut text = name.escape_debug().to_string().replace("\\'", "'");
    for (pair, parted) in [
        ("*/", "*\\/"),
        ("/*", "/\\*"),
        ("</", "<\\/"),
        ("<!", "<\\!"),
        ("]]", "]\\]"),
        ("??", "?\\?"),
    ] {
        // One pass parts only every other pair of a run.
        text = text.replace(pair, parted).replace(pair, parted);
    }
    format!("\"{text}\"")
}

/// Each line that is not empty, after `start`.
pub(crate) fn indented(text: &str, start: &str) -> String {
    let line = |line: &str| match line {
        "" => "\n".into(),
        _ => format!("{start}{line}\n"),
    };
    text.lines().map(line).collect()
}

/// The names that a file already has.
#[derive(Default)]
pub(crate) struct Taken(BTreeSet<String>);

impl Taken {
    /// Takes all the `names` if all are free.
    pub fn take(&mut self, names: Vec<String>) -> bool {
        let are_free = !names.iter().any(|name| self.0.contains(name));
        if are_free {
            self.0.extend(names);
        }
        are_free
    }

    /// `base_name`, or else that with `joint` and the first number from 2 for which the names that it
    /// `needs` are free. It takes those names.
    pub fn numbered(
        &mut self,
        base_name: &str,
        joint: &str,
        needs: &dyn Fn(&str) -> Vec<String>,
    ) -> String {
        let (mut tried, mut number) = (base_name.to_string(), 1);
        while !self.take(needs(&tried)) {
            number += 1;
            tried = format!("{base_name}{joint}{number}");
        }
        tried
    }
}
