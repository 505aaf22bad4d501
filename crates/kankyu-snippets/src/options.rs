use std::fmt;
use std::str::FromStr;

use kankyu::input::{quoted, to_ascii};

use crate::case::snake;
use crate::languages::Language;
use crate::spell::Speller;

/// The width of the floats that a snippet computes in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Precision {
    /// 32 bits, as game engines use.
    #[default]
    Single,
    /// 64 bits.
    Double,
}

/// The direction in which an engine's sequence moves things.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Axis {
    /// Along the engine's x.
    #[default]
    X,
    /// Along the engine's y, whichever way that points.
    Y,
}

/// How to write a snippet.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Options {
    /// The language.
    pub language: Language,
    /// The float type, in languages that have a choice.
    pub precision: Precision,
    /// The function's name, in place of the curve's.
    pub name: Option<Name>,
    /// The axis of a [`Host::sequence`](crate::Host::sequence).
    pub axis: Axis,
}

impl Options {
    /// 32-bit floats, and functions named after their curves.
    pub fn new(language: Language) -> Self {
        Self {
            language,
            ..Self::default()
        }
    }

    pub(crate) fn speller(&self) -> Speller {
        Speller {
            syntax: self.language.syntax(),
            precision: self.language.only_precision().unwrap_or(self.precision),
        }
    }

    pub(crate) fn stem(&self, default: &str) -> String {
        self.name
            .as_ref()
            .map_or_else(|| snake(default), |name| name.0.clone())
    }
}

/// A function name that is valid in every language. It is kept as words, so `pop in` becomes
/// `pop_in` in Rust and `PopIn` in C#. It prints in snake case.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name(String);

/// Why some text is not a [`Name`]. It prints as a sentence for the person who typed it.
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
    "curve eased elapsed goal gsap move_to milliseconds position_at progress start target x";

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
            let syntax = language.syntax();
            let spelled = syntax.function_name(&name);
            if syntax.prefix.is_empty()
                && [syntax.keywords, syntax.reserved]
                    .iter()
                    .any(|words| words.split(' ').any(|word| word == spelled))
            {
                return Err(NameError(NameErrorKind::Reserved {
                    word: spelled,
                    language: *language,
                }));
            }
        }
        Ok(Self(name))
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
