//! How the code panel writes the motion.

use kankyu::engines::Engine;
use kankyu::input::number_within;
use kankyu_snippets::{Host, Language, Name, Precision, recipe};

use super::Outcome;
use super::choices::Choice;
use super::wording::Wording;
use crate::locale::{Key, Message};

/// What the code is of.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Subject {
    Curve,
    /// The lane whose code Compare shows.
    Lane,
    /// A timeline that is a chain, whose code is a function.
    Chain,
    Timeline,
    Follower,
    Recipe,
    Set,
}

impl Subject {
    pub fn is_motion(self) -> bool {
        matches!(self, Self::Curve | Self::Lane)
    }

    /// Whether its code is a type.
    pub fn is_type(self) -> bool {
        matches!(self, Self::Recipe | Self::Timeline)
    }
}

/// A programming language, or another format. `lang` in links.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Target {
    Code(Language),
    Css,
    Keyframes,
    GodotCurve,
    Svg,
    Tokens,
    Tailwind,
}

impl Choice for Target {
    fn all() -> Vec<Self> {
        let languages = Language::ALL.iter().copied().map(Self::Code);
        languages
            .chain([
                Self::Css,
                Self::Keyframes,
                Self::GodotCurve,
                Self::Svg,
                Self::Tokens,
                Self::Tailwind,
            ])
            .collect()
    }

    fn word(self) -> &'static str {
        match self {
            Self::Code(language) => language.key(),
            Self::Css => "css",
            Self::Keyframes => "unity-curve",
            Self::GodotCurve => "godot-curve",
            Self::Svg => "svg",
            Self::Tokens => "tokens",
            Self::Tailwind => "tailwind",
        }
    }

    fn title(self) -> Message {
        match self {
            Self::Code(language) => language.title().into(),
            Self::Css => "CSS".into(),
            Self::Keyframes => "AnimationCurve".into(),
            Self::GodotCurve => "Godot Curve".into(),
            Self::Svg => Key::TargetSvg.into(),
            Self::Tokens => Key::TargetTokens.into(),
            Self::Tailwind => "Tailwind".into(),
        }
    }
}

impl Target {
    pub fn serves(self, subject: Subject) -> bool {
        match (self, subject) {
            (Self::Tailwind, _) => subject == Subject::Set,
            (Self::Tokens, _) | (_, Subject::Curve | Subject::Lane | Subject::Chain) => true,
            (Self::Code(language), _) if subject.is_type() => recipe::LANGUAGES.contains(&language),
            (Self::Code(_), _)
            | (Self::Css, Subject::Recipe | Subject::Timeline | Subject::Set) => true,
            _ => false,
        }
    }

    /// How the name of a file of it ends.
    pub fn extension(self) -> &'static str {
        match self {
            Self::Code(language) => language.extension(),
            Self::Keyframes => Language::CSharp.extension(),
            Self::GodotCurve => Language::GdScript.extension(),
            Self::Css | Self::Tailwind => "css",
            Self::Svg => "svg",
            Self::Tokens => "tokens.json",
        }
    }
}

/// What is written in that language. `as` in links.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Form {
    Function,
    Example,
    Table,
    Bezier,
    /// A recipe or a timeline as a Unity component.
    Component,
    In(&'static Host),
    /// The call of an engine that has no examples.
    Call(&'static Engine),
}

impl Form {
    /// The code that users of this engine want.
    pub fn of(engine: &'static Engine) -> Self {
        Host::of(engine).map_or(Self::Call(engine), Self::In)
    }

    /// Whether it says what the code is for, as opposed to how plain code is written.
    pub fn is_platform(self) -> bool {
        matches!(self, Self::In(_) | Self::Call(_) | Self::Component)
    }
}

impl Choice for Form {
    fn all() -> Vec<Self> {
        let own = [
            Self::Function,
            Self::Example,
            Self::Table,
            Self::Bezier,
            Self::Component,
        ];
        let calls = Engine::ALL.iter().filter(|it| Host::of(it).is_none());
        own.into_iter()
            .chain(Host::ALL.iter().map(Self::In))
            .chain(calls.copied().map(Self::Call))
            .collect()
    }

    fn word(self) -> &'static str {
        match self {
            Self::Function => "function",
            Self::Example => "example",
            Self::Table => "table",
            Self::Bezier => "bezier",
            Self::Component => "component",
            Self::In(host) => host.key(),
            Self::Call(engine) => engine.key(),
        }
    }

    fn title(self) -> Message {
        match self {
            Self::Function => Key::FormFunction.into(),
            Self::Example => Key::FormExample.into(),
            Self::Table => Key::FormTable.into(),
            Self::Bezier => Key::FormBezier.into(),
            Self::Component => Key::FormComponent.into(),
            Self::In(host) => Message::name(host.title()),
            Self::Call(engine) => Message::name(engine.title()),
        }
    }
}

impl Choice for Precision {
    fn all() -> Vec<Self> {
        vec![Self::Single, Self::Double]
    }

    fn word(self) -> &'static str {
        match self {
            Self::Single => "32",
            Self::Double => "64",
        }
    }

    fn title(self) -> Message {
        Key::Bits.with("count", self.word())
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Export {
    pub target: Target,
    /// As it was chosen. `Page::form` gives the one in effect.
    pub chosen_form: Form,
    pub precision: Precision,
    pub wording: Wording,
    /// As a share of the travel.
    pub tolerance: f64,
    /// The size of a lookup table, if it is not to follow the tolerance.
    pub samples: Option<usize>,
}

impl Default for Export {
    fn default() -> Self {
        Self {
            target: Target::Code(Language::default()),
            chosen_form: Form::Function,
            precision: Precision::default(),
            wording: Wording::default(),
            tolerance: 0.002,
            samples: None,
        }
    }
}

impl Export {
    pub fn language(&self) -> Option<Language> {
        match self.target {
            Target::Code(language) => Some(language),
            _ => None,
        }
    }

    /// Whether a subject has this form in the chosen target.
    pub fn offers(&self, form: Form, subject: Subject) -> bool {
        let is_curve = subject.is_motion() || subject == Subject::Chain;
        match (self.target, form) {
            (_, Form::Function) => true,
            (_, Form::Call(_)) | (Target::Code(_), Form::Example) => subject.is_motion(),
            (Target::Code(Language::CSharp), Form::Component) => subject.is_type(),
            (Target::Css, Form::Bezier) | (Target::Code(_), Form::Table) => is_curve,
            (Target::Code(_), Form::In(host)) => {
                subject.is_motion()
                    || is_curve && host.has_sequences()
                    || subject.is_type() && host.has_timelines()
            }
            _ => false,
        }
    }

    /// Code for an engine gives way to the plain code of another language.
    pub fn set_target(&mut self, target: Target) {
        self.target = target;
        self.chosen_form = match self.chosen_form {
            Form::In(host) if Target::Code(host.language()) != target => Form::Function,
            Form::Call(_) => Form::Function,
            form => form,
        };
    }

    pub fn set_form(&mut self, form: Form) {
        self.chosen_form = form;
        if let Form::In(host) = form {
            self.target = Target::Code(host.language());
        }
    }

    pub fn set_tolerance(&mut self, text: &str) -> Outcome {
        self.tolerance = match text.trim().strip_suffix(['%', '％']) {
            Some(percent) => number_within(percent, "tolerance", 0.01, 20.0)? / 100.0,
            None => number_within(text, "tolerance", 0.0001, 0.2)?,
        };
        Ok(())
    }

    pub fn set_samples(&mut self, text: &str) -> Outcome {
        self.samples = match text.trim() {
            "" => None,
            text => Some(number_within(text, "samples", 2.0, 4096.0)?.round() as usize),
        };
        Ok(())
    }
}

/// A function's name as it is typed. Blank text leaves it its usual name.
pub fn read_name(text: &str) -> Outcome<Option<Name>> {
    if text.trim().is_empty() {
        Ok(None)
    } else {
        Ok(Some(text.parse()?))
    }
}

pub fn print_name(name: &Option<Name>) -> String {
    name.as_ref().map(Name::to_string).unwrap_or_default()
}
