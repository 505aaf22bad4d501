//! An engine's own curves, and how an example comes by its curve.

use kankyu::{Curve, Parameter, ParameterKind};

use super::call::Difference;
use crate::print::ExprPrinter;

/// A built-in, for a host to write the call of.
pub(super) struct Builtin {
    pub name: String,
    pub arguments: Vec<Argument>,
    pub expr_printer: ExprPrinter,
}

pub(super) struct Argument {
    parameter: &'static Parameter,
    /// As the engine takes it.
    pub value: f64,
    pub text: String,
}

/// What a host writes for a [`Builtin`].
pub(super) struct BuiltinCall {
    pub text: String,
    /// A comment to follow it in an example; or empty.
    pub note: String,
    /// Whether the engine moves so without being told, and the text only says that.
    pub is_idle: bool,
    pub difference: Option<Difference>,
}

impl From<String> for BuiltinCall {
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
    /// The built-in `curve`, as it is called in a tween of `seconds`.
    pub fn new(curve: &Curve, seconds: f64, expr_printer: ExprPrinter) -> Self {
        let argument = |(parameter, value): (&'static Parameter, f64)| Argument {
            parameter,
            value,
            text: match parameter.kind {
                ParameterKind::Number => expr_printer.number(value),
                _ => parameter.print(value),
            },
        };
        let parameters = curve.engine_parameters(seconds);
        Self {
            name: curve.engine_name().unwrap_or_default(),
            arguments: parameters.into_iter().map(argument).collect(),
            expr_printer,
        }
    }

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

    /// Its name, and in parentheses any arguments.
    pub fn constructed(&self) -> String {
        match self.arguments.is_empty() {
            true => self.name.clone(),
            false => format!("{}({})", self.name, self.list()),
        }
    }

    /// Joins what `write` makes of each tuned argument and its name.
    pub fn each_tuned(&self, write: impl Fn(&str, &Argument) -> String) -> String {
        self.tuned()
            .map(|argument| write(argument.parameter.name, argument))
            .collect()
    }

    /// A call that takes the arguments by position, with a note that names them.
    pub fn labelled(&self, text: String) -> BuiltinCall {
        let names: Vec<&str> = self
            .arguments
            .iter()
            .map(|argument| argument.parameter.name)
            .collect();
        let note = match names.is_empty() {
            true => String::new(),
            false => format!(" // {}", names.join(", ")),
        };
        BuiltinCall {
            note,
            ..text.into()
        }
    }
}

/// The curve of an engine's own tween.
pub(super) enum Easing {
    Builtin {
        name: String,
        /// Its arguments, each after a comma.
        rest: String,
        call: BuiltinCall,
    },
    /// The function of a snippet.
    Custom(String),
}

impl Easing {
    /// The built-in's call, or the function's name.
    pub fn text(&self) -> &str {
        match self {
            Self::Builtin { call, .. } => &call.text,
            Self::Custom(function) => function,
        }
    }

    /// The comment that follows a built-in's call; or empty.
    pub fn note(&self) -> &str {
        match self {
            Self::Builtin { call, .. } => &call.note,
            Self::Custom(_) => "",
        }
    }
}
