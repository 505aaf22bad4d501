//! How code is worded: its style, and the names and functions that a project expects.

use kankyu_snippets::{CSharpMaths, ClassName, NameOrder, Namespace, Style};

use super::Outcome;
use super::choices::Choice;
use crate::locale::{Key, Message};

/// `None` is portable in a plain function, and the engine's own in its example.
pub type Maths = Option<CSharpMaths>;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Wording {
    pub style: Style,
    pub order: NameOrder,
    pub maths: Maths,
    pub class: ClassName,
    pub namespace: Option<Namespace>,
}

impl Wording {
    /// Blank text gives the usual class.
    pub fn set_class(&mut self, text: &str) -> Outcome {
        self.class = if text.trim().is_empty() {
            ClassName::default()
        } else {
            text.parse()?
        };
        Ok(())
    }

    pub fn set_namespace(&mut self, text: &str) -> Outcome {
        self.namespace = (!text.trim().is_empty())
            .then(|| text.parse())
            .transpose()?;
        Ok(())
    }
}

impl Choice for Style {
    fn all() -> Vec<Self> {
        Self::ALL.into()
    }

    fn word(self) -> &'static str {
        self.key()
    }

    fn title(self) -> Message {
        if self == Self::Tuned {
            Key::StyleTuned
        } else {
            Key::StyleAdjustable
        }
        .into()
    }
}

impl Choice for NameOrder {
    fn all() -> Vec<Self> {
        Self::ALL.into()
    }

    fn word(self) -> &'static str {
        self.key()
    }

    fn title(self) -> Message {
        if self == Self::FamilyFirst {
            "BackOut"
        } else {
            "EaseOutBack"
        }
        .into()
    }
}

impl Choice for Maths {
    fn all() -> Vec<Self> {
        [None]
            .into_iter()
            .chain(CSharpMaths::ALL.iter().copied().map(Some))
            .collect()
    }

    fn word(self) -> &'static str {
        self.map_or("auto", CSharpMaths::key)
    }

    fn title(self) -> Message {
        match self {
            None => Key::MathsAutomatic.into(),
            Some(CSharpMaths::Unity) => "Mathf (Unity)".into(),
            Some(CSharpMaths::DotNet) => "MathF (.NET)".into(),
            Some(_) => "System.Math".into(),
        }
    }
}
