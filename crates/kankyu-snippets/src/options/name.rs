//! The names that a user may give to a function, a class and a namespace.

use std::fmt;
use std::str::FromStr;

use kankyu::input::{quoted, to_ascii};

use crate::languages::Language;
use crate::text::case::snake;

/// A function name that is valid in every language. It is kept as words, so `pop in` becomes
/// `pop_in` in Rust and `PopIn` in C#. It prints in snake case.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name(String);

/// The name of a C# class. It is kept as typed, but for a capital first letter.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ClassName(String);

/// `Easings`. An `Easing` would collide with a namespace of that name, and hide PrimeTween's type.
impl Default for ClassName {
    fn default() -> Self {
        Self("Easings".into())
    }
}

/// A namespace that is valid in C# and C++, such as `Game.Tweens` or `game::tweens`. It prints
/// with dots. C# gives each part a capital first letter.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Namespace(String);

/// Why some text is not a [`Name`], a [`ClassName`] or a [`Namespace`]. It prints as a sentence for
/// the person who typed it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NameError(NameErrorKind);

/// The cause of a [`NameError`] as data, for a program that words it in its own way.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum NameErrorKind {
    /// It is too long, or has more than letters and digits.
    #[non_exhaustive]
    Malformed {
        /// The limit on its length.
        max_length: usize,
        /// What was given.
        given: String,
    },
    /// A class, or a part of a namespace, is too long or is not one word.
    #[non_exhaustive]
    NotAnIdentifier {
        /// The limit on its length.
        max_length: usize,
        /// What was given.
        given: String,
    },
    /// The usage examples need that word.
    #[non_exhaustive]
    InExamples {
        /// The word.
        word: String,
    },
    /// A language reserves that word.
    #[non_exhaustive]
    Reserved {
        /// The word, as that language would spell it.
        word: String,
        /// The language.
        language: Language,
    },
}

impl NameError {
    /// The cause, as data.
    pub fn kind(&self) -> &NameErrorKind {
        &self.0
    }
}

const MAX_NAME_LENGTH: usize = 40;

/// Names in the usage examples, which would hide the function.
const IN_EXAMPLES: &str =
    "curve eased elapsed goal gsap move_to milliseconds progress start target x";

/// The same for a class or a namespace.
const TYPES_IN_EXAMPLES: &str = "Angle ChainMotion Duration Evaluate MoveTo Opacity \
    Play Position Scale Show Time Update move_to moveTo";

/// What generated C# takes from .NET and Unity, which a class or a namespace would hide.
const CSHARP_TYPES: &str = "Math MathF Mathf System UnityEngine";

const MAX_NAMESPACE_PARTS: usize = 8;

impl FromStr for Name {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        let ascii = to_ascii(text);
        let name = snake(&ascii);
        let allowed = |c: char| c.is_ascii_alphanumeric() || "_- ".contains(c);
        if ascii.len() > MAX_NAME_LENGTH + ascii.matches('_').count().min(MAX_NAME_LENGTH)
            || !ascii.chars().all(allowed)
            || !name.starts_with(|c: char| c.is_ascii_alphabetic())
        {
            return Err(NameError(NameErrorKind::Malformed {
                max_length: MAX_NAME_LENGTH,
                given: text.trim().into(),
            }));
        }
        if IN_EXAMPLES.split(' ').any(|word| word == name) {
            return Err(NameError(NameErrorKind::InExamples { word: name }));
        }
        for language in Language::ALL {
            let names = &language.syntax().names;
            let spelled = names.of_function(&name);
            if names.prefix.is_empty() && names.is_reserved(&spelled) {
                return Err(NameError(NameErrorKind::Reserved {
                    word: spelled,
                    language: *language,
                }));
            }
        }
        Ok(Self(name))
    }
}

pub(crate) fn capitalised(word: &str) -> String {
    let (first, rest) = word.split_at_checked(1).unwrap_or(("", word));
    first.to_ascii_uppercase() + rest
}

/// Checks a class's name, or one part of a namespace, out of the `given` text.
fn check_identifier(word: &str, given: &str) -> Result<(), NameError> {
    let capital = capitalised(word);
    let is_in = |words: &str| {
        words
            .split(' ')
            .any(|other| other == word || other == capital)
    };
    Err(NameError(
        if word.len() > MAX_NAME_LENGTH
            || !word.starts_with(|c: char| c.is_ascii_alphabetic())
            || !word.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
        {
            NameErrorKind::NotAnIdentifier {
                max_length: MAX_NAME_LENGTH,
                given: given.trim().into(),
            }
        } else if is_in(TYPES_IN_EXAMPLES) {
            NameErrorKind::InExamples { word: word.into() }
        } else if is_in(CSHARP_TYPES) {
            NameErrorKind::Reserved {
                word: capital,
                language: Language::CSharp,
            }
        } else {
            return Ok(());
        },
    ))
}

impl FromStr for ClassName {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        let name = capitalised(&to_ascii(text));
        check_identifier(&name, text)?;
        Ok(Self(name))
    }
}

impl FromStr for Namespace {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        let dotted = to_ascii(text).replace("::", ".");
        // With too many parts, the last one still has a dot in it, and is refused for that.
        for part in dotted.splitn(MAX_NAMESPACE_PARTS, '.') {
            check_identifier(part, text)?;
            if Language::Cpp.syntax().names.is_reserved(part) {
                return Err(NameError(NameErrorKind::Reserved {
                    word: part.into(),
                    language: Language::Cpp,
                }));
            }
        }
        Ok(Self(dotted))
    }
}

impl Namespace {
    pub(crate) fn parts(&self) -> impl Iterator<Item = &str> {
        self.0.split('.')
    }
}

impl fmt::Display for ClassName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl fmt::Display for Namespace {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl fmt::Display for NameError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            NameErrorKind::Malformed { max_length, given } => write!(
                f,
                "name must be up to {max_length} letters and digits from A to Z, starting with a letter, not {}.",
                quoted(given)
            ),
            NameErrorKind::NotAnIdentifier { max_length, given } => write!(
                f,
                "A class or a namespace must be one word of up to {max_length} letters, digits and underscores, starting with a letter, not {}.",
                quoted(given)
            ),
            NameErrorKind::InExamples { word } => write!(
                f,
                "name cannot be {}: the usage examples need that word.",
                quoted(word)
            ),
            NameErrorKind::Reserved { word, language } => write!(
                f,
                "name cannot be {}: {} reserves that word.",
                quoted(word),
                language.title()
            ),
        }
    }
}

impl std::error::Error for NameError {}
