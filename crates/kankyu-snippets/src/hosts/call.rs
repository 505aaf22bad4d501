//! The line of code that picks an engine's own curve.

use kankyu::engines::Engine;
use kankyu::{Curve, Motion, Parameter, ParameterKind};

use super::{Templates, Writer};
use crate::case::Case;
use crate::export::Unsupported;
use crate::host::Host;
use crate::options::Options;
use crate::snippet::Approximation;
use crate::template::fill;

/// An engine's own call, and how what it plays differs from the motion.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Call {
    /// The code.
    pub code: String,
    /// Empty if it plays the same motion.
    pub differences: Vec<Difference>,
    /// What it plays, where that is another curve and is known.
    pub approximation: Option<Approximation>,
}

/// One way in which an engine's call differs from the motion that it stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Difference {
    /// It swings another number of times.
    #[non_exhaustive]
    Swings {
        /// How many times the engine's swings.
        count: u32,
    },
    /// Its swings shrink by equal steps, whatever the decay.
    ShrinksEvenly,
    /// Each swing takes longer than the last.
    SlowsDown,
    /// It turns at corners, where the motion is smooth.
    Corners,
    /// It takes other directions at each play, so no seed repeats it.
    Random,
    /// At this duration its period is below the engine's least, so it swings more slowly.
    PeriodTooShort,
}

/// A built-in, for a host to write the call of.
pub(super) struct Builtin {
    pub name: String,
    pub arguments: Vec<Argument>,
}

pub(super) struct Argument {
    parameter: &'static Parameter,
    /// As the engine takes it.
    pub value: f64,
    text: String,
}

/// What a host writes for a [`Builtin`].
pub(super) struct Code {
    pub text: String,
    /// A comment to follow it in an example; or empty.
    pub note: String,
    /// Whether the engine moves so without being told, and the text only says that.
    pub is_idle: bool,
    pub difference: Option<Difference>,
}

impl From<String> for Code {
    fn from(text: String) -> Self {
        Self {
            text,
            note: String::new(),
            is_idle: false,
            difference: None,
        }
    }
}

impl Builtin {
    fn tuned(&self) -> impl Iterator<Item = &Argument> {
        self.arguments
            .iter()
            .filter(|argument| argument.value != argument.parameter.default)
    }

    pub fn is_tuned(&self) -> bool {
        self.tuned().next().is_some()
    }

    /// All its arguments, between commas.
    pub fn list(&self) -> String {
        let texts: Vec<&str> = self
            .arguments
            .iter()
            .map(|argument| &argument.text[..])
            .collect();
        texts.join(", ")
    }

    /// All its arguments, each after a comma.
    pub fn rest(&self) -> String {
        self.arguments
            .iter()
            .map(|argument| format!(", {}", argument.text))
            .collect()
    }

    /// `template` for each tuned argument, with its `{name}`, `{Name}` and `{value}`.
    pub fn each(&self, template: &str) -> String {
        let spell = |argument: &Argument| {
            let name = argument.parameter.name;
            let capital = Case::Pascal.apply(name);
            fill(
                template,
                &[
                    ("name", name),
                    ("Name", &capital),
                    ("value", &argument.text),
                ],
            )
        };
        self.tuned().map(spell).collect()
    }

    /// Code that takes the arguments by position, with a note that names them.
    pub fn labelled(&self, text: String) -> Code {
        let names: Vec<&str> = self
            .arguments
            .iter()
            .map(|argument| argument.parameter.name)
            .collect();
        let note = match names.is_empty() {
            true => String::new(),
            false => format!(" // {}", names.join(", ")),
        };
        Code {
            note,
            ..text.into()
        }
    }
}

impl Templates {
    pub(super) fn code(&self, builtin: &Curve, seconds: f64) -> Code {
        let speller = Options::new(self.language).speller();
        let argument = |(parameter, value): (&'static Parameter, f64)| Argument {
            parameter,
            value,
            text: match parameter.kind {
                ParameterKind::Number => speller.number(value),
                _ => parameter.print(value),
            },
        };
        (self.call)(&Builtin {
            name: builtin.engine_name().unwrap_or_default(),
            arguments: builtin
                .engine_parameters(seconds)
                .into_iter()
                .map(argument)
                .collect(),
        })
    }

    pub fn offset_call(&self, motion: &Motion) -> Option<Result<Call, Unsupported>> {
        let write = self.offset_call?;
        let own = Engine::named(self.engine)?.offset_call(&motion.curve, motion.seconds())?;
        let options = Options::default().with_motion(motion);
        let writer = Writer::new(self, &options, "", motion.seconds());
        let call = write(own, &options.motion(&motion.curve), &writer)?;
        Some(writer.check_timing().map(|()| call))
    }
}

impl Writer<'_> {
    /// Refuses a timing that the engine's own call cannot hold.
    fn check_timing(&self) -> Result<(), Unsupported> {
        let beyond = match self.host.timing {
            "" => &["loop", "delay"],
            _ => self.host.fallback_for,
        };
        match self.first_of(beyond) {
            None => Ok(()),
            Some("delay" | "late") => Err(Unsupported::Delay),
            Some(words) if words.contains("count") => Err(Unsupported::Count),
            Some(_) => Err(Unsupported::Loop),
        }
    }
}

/// The code that picks the motion's curve in the engine whose built-in it is, with the motion's
/// timing, or why that call cannot hold the timing. `None` if the curve is no engine's.
///
/// ```
/// use kankyu_snippets::{Unsupported, call};
///
/// let twice = call(&"dotween:Ease.OutQuad~1~yoyo~times=2".parse()?);
/// assert_eq!(twice.unwrap()?.code, ".SetEase(Ease.OutQuad).SetLoops(2, LoopType.Yoyo)");
/// let mirror = call(&"dotween:Ease.OutQuad~1~mirror".parse()?);
/// assert_eq!(mirror, Some(Err(Unsupported::Loop)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn call(motion: &Motion) -> Option<Result<Call, Unsupported>> {
    let (engine, seconds) = (motion.curve.engine()?, motion.seconds());
    let mut hosts = Host::ALL
        .iter()
        .map(Host::templates)
        .chain(super::CALLS_ONLY);
    let host = hosts.find(|host| host.engine == engine.key())?;
    let (code, options) = (
        host.code(&motion.curve, seconds),
        Options::default().with_motion(motion),
    );
    let mut writer = Writer::new(host, &options, "", seconds);
    writer.move_along(options.axis);
    Some(writer.check_timing().map(|()| Call {
        code: writer.fill(host.line, &[("call", &code.text)]),
        differences: Vec::from_iter(code.difference),
        approximation: None,
    }))
}
