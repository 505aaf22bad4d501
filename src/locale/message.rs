use kankyu::{Curve, Parameter};

use super::Key;

/// Something to say, in no particular language.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Message {
    /// A message of the Fluent files, with its arguments.
    Keyed(Key, Vec<(&'static str, Message)>),
    /// The same in every language: a figure, code, or what the user typed.
    Verbatim(String),
    /// A number that chooses a plural.
    Count(usize),
    /// Sentences, one after another.
    Sentences(Vec<Message>),
    /// English that the core supplies, such as a card's label. A language's message with the first
    /// of these ids that it has takes its place.
    Supplied { ids: Vec<String>, english: String },
}

impl Message {
    /// Adds an argument.
    pub fn with(mut self, name: &'static str, value: impl Into<Self>) -> Self {
        if let Self::Keyed(_, arguments) = &mut self {
            arguments.push((name, value.into()));
        }
        self
    }

    /// A name from the core. Most, such as `Sine`, are the same in every language.
    pub fn name(english: &str) -> Self {
        let words = english
            .split(|c: char| !c.is_ascii_alphanumeric())
            .filter(|word| !word.is_empty());
        let id = words.fold("name".to_string(), |id, word| {
            id + "-" + &word.to_ascii_lowercase()
        });
        Self::Supplied {
            ids: vec![id],
            english: english.into(),
        }
    }

    /// A parameter's name, or that of any other number which the core refuses.
    pub fn parameter(name: &str) -> Self {
        let mut message = Self::name(name);
        if let Self::Supplied { ids, .. } = &mut message {
            ids.insert(0, format!("name-parameter-{name}"));
        }
        message
    }

    /// What one of a curve's parameters does.
    pub fn help(curve: &Curve, parameter: &Parameter) -> Self {
        if parameter.in_seconds {
            return Key::PeriodInSecondsHelp.into();
        }
        let mut help = Self::help_in(curve.family(), parameter);
        if let (Self::Supplied { ids, .. }, Some(engine)) = (&mut help, curve.engine()) {
            ids.insert(
                0,
                format!(
                    "help-{}-{}-{}",
                    engine.key(),
                    curve.family(),
                    parameter.name
                ),
            );
        }
        help
    }

    /// What a parameter of a family of curves, or of a kind of follower, does.
    pub fn help_in(family: &str, parameter: &Parameter) -> Self {
        Self::help_with(family, parameter.name, parameter.about)
    }

    /// What `name` does in a family, a follower or a recipe.
    pub fn help_with(owner: &str, name: &str, english: &str) -> Self {
        Self::Supplied {
            ids: vec![format!("help-{owner}-{name}"), format!("help-{name}")],
            english: english.into(),
        }
    }
}

impl Key {
    /// This message with its first argument.
    pub fn with(self, name: &'static str, value: impl Into<Message>) -> Message {
        Message::from(self).with(name, value)
    }
}

impl From<Key> for Message {
    fn from(key: Key) -> Self {
        Self::Keyed(key, Vec::new())
    }
}

impl From<String> for Message {
    fn from(text: String) -> Self {
        Self::Verbatim(text)
    }
}

impl From<&str> for Message {
    fn from(text: &str) -> Self {
        Self::Verbatim(text.into())
    }
}

impl From<f64> for Message {
    fn from(number: f64) -> Self {
        Self::Verbatim(number.to_string())
    }
}

impl From<usize> for Message {
    fn from(count: usize) -> Self {
        Self::Count(count)
    }
}
