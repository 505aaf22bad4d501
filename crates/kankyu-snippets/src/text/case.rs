//! How a language joins the words of a name.

use heck::{ToLowerCamelCase, ToUpperCamelCase};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Case {
    Snake,
    Shouting,
    Camel,
    Pascal,
}

impl Case {
    /// Respells a name that is in snake case.
    pub fn apply(self, snake: &str) -> String {
        match self {
            Self::Snake => snake.into(),
            Self::Shouting => snake.to_ascii_uppercase(),
            Self::Camel => snake.to_lower_camel_case(),
            Self::Pascal => snake.to_upper_camel_case(),
        }
    }
}

/// The ASCII words of `text` in snake case: `popIn`, `Pop In` and `pop-in` all give `pop_in`.
/// Unlike `heck`, it keeps a run of capitals with the letters after it, and drops other scripts.
pub(crate) fn snake(text: &str) -> String {
    let mut name = String::new();
    let mut last = ' ';
    for c in text.chars() {
        if c.is_ascii_alphanumeric() {
            let hump = c.is_ascii_uppercase() && !last.is_ascii_uppercase();
            if !name.is_empty() && (hump || !last.is_ascii_alphanumeric()) {
                name.push('_');
            }
            name.push(c.to_ascii_lowercase());
        }
        last = c;
    }
    name
}
