//! What every example is written with, and how its parts become a file.

use kankyu::{Axis, Curve, Property};

use super::clock::Clock;
use crate::ir::Precision;
use crate::languages::Language;
use crate::languages::syntax::Syntax;
use crate::link::Linker;
use crate::options::{CSharpMaths, Options, noun};
use crate::print::{ExprPrinter, Scope};
use crate::snippet::Snippet;
use crate::text::case::Case;

/// What the goal of a turn is, in an engine's examples.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Angles {
    #[default]
    Degrees,
    Radians,
    /// The engine's own type, which turns the shortest way unless the ends are stated.
    Rotations,
}

/// The habits of an engine that all of its examples follow.
#[derive(Clone, Copy, Default)]
pub(super) struct Conventions {
    /// Stands in for the language's own syntax.
    pub dialect: Option<&'static Syntax>,
    pub maths: CSharpMaths,
    /// Whether its y points down the screen.
    pub is_y_down: bool,
    /// Whether its positive angles turn anticlockwise.
    pub is_anticlockwise: bool,
    pub angles: Angles,
    /// An offset's usual distance, where distances are not in pixels.
    pub distance: Option<f64>,
    /// Whether a custom ease is passed as a value, which leaves no room for default arguments.
    pub passes_functions: bool,
    /// Whether a C++ namespace keeps an example's free functions apart from another's.
    pub has_namespace: bool,
    /// Opens and closes a clamp from 0 to 1.
    pub clamp: [&'static str; 2],
}

impl Conventions {
    /// For TypeScript. On the web, y points down.
    pub fn web() -> Self {
        Self {
            is_y_down: true,
            clamp: ["Math.min(Math.max(", ", 0), 1)"],
            ..Self::default()
        }
    }

    /// The engine's own maths, and the 32-bit floats that engines take.
    fn expr_printer(&self, language: Language, options: &Options) -> ExprPrinter {
        let has = |maths: &CSharpMaths| *maths != CSharpMaths::Unity || self.maths == *maths;
        let options = Options {
            language,
            precision: Precision::Single,
            maths: options.maths.filter(has).or(Some(self.maths)),
            ..Options::default()
        };
        let expr_printer = options.expr_printer();
        self.dialect.map_or(expr_printer, |syntax| ExprPrinter {
            syntax,
            maths: syntax.maths,
            ..expr_printer
        })
    }
}

/// An engine's part of a file.
pub(super) struct Listing {
    /// The imports, and all else that comes before the curves' functions.
    pub head: String,
    /// What the body needs to play those functions.
    pub support: &'static str,
    pub body: String,
}

impl Listing {
    pub fn new(head: impl Into<String>, body: String) -> Self {
        Self {
            head: head.into(),
            support: "",
            body,
        }
    }
}

/// A motion's name and timing, with its numbers as the engine's literals.
pub(super) struct Writer<'a> {
    pub conventions: Conventions,
    pub language: Language,
    pub options: &'a Options,
    pub expr_printer: ExprPrinter,
    pub clock: Clock,
    pub property: Property,
    pub axis: Axis,
    /// The motion's name in snake case.
    pub base_name: String,
    /// The same in Pascal case.
    pub name: String,
    /// The usual name of the property's value.
    pub value: &'static str,
    /// The seconds of one round.
    pub duration: f64,
    pub seconds: String,
    pub milliseconds: String,
    pub delay: String,
    pub delay_milliseconds: String,
    /// These go around the property's value. They are empty unless it is an opacity.
    pub clamp: &'static str,
    pub end_clamp: &'static str,
}

impl<'a> Writer<'a> {
    /// For the motion `base_name`, whose round lasts `seconds`.
    pub fn new(
        conventions: Conventions,
        language: Language,
        options: &'a Options,
        base_name: &str,
        seconds: f64,
    ) -> Self {
        let expr_printer = conventions.expr_printer(language, options);
        let [clamp, end_clamp] = match options.property {
            Property::Fade => conventions.clamp,
            _ => ["", ""],
        };
        Self {
            conventions,
            language,
            options,
            expr_printer,
            clock: Clock::new(options),
            property: options.property,
            axis: options.axis,
            base_name: base_name.into(),
            name: Case::Pascal.apply(base_name),
            value: noun(options.property),
            duration: seconds,
            seconds: expr_printer.number(seconds),
            milliseconds: milliseconds(seconds),
            delay: expr_printer.number(options.delay()),
            delay_milliseconds: milliseconds(options.delay()),
            clamp,
            end_clamp,
        }
    }

    /// `amount` of a property, in the engine's own direction.
    pub fn directed(&self, amount: f64, property: Property) -> f64 {
        match (property, self.axis) {
            (Property::Move, Axis::Y) if self.conventions.is_y_down => 0.0 - amount,
            (Property::Rotate, _) if self.conventions.is_anticlockwise => 0.0 - amount,
            _ => amount,
        }
    }

    /// Goes before the duration of a round to give that of the clock: `3 * `, or nothing.
    pub fn factor(&self) -> String {
        match (self.clock.rounds, self.language) {
            (1, _) => String::new(),
            // Rust multiplies a float only by a float.
            (rounds, Language::Rust) => format!("{rounds}.0 * "),
            (rounds, _) => format!("{rounds} * "),
        }
    }

    /// The progress of an example's own clock, given what it calls these three times.
    pub fn progress(&self, elapsed: &str, delay: &str, duration: &str) -> String {
        let played = match self.clock.waits {
            true => format!("({elapsed} - {delay})"),
            false => elapsed.into(),
        };
        match self.clock.rounds {
            1 => format!("{played} / {duration}"),
            _ => format!("{played} / ({}{duration})", self.factor()),
        }
    }

    pub fn linker(&self, home: &str, curves: &[Curve]) -> Linker {
        let mut linker = Linker::new(self.expr_printer, self.options, home, curves);
        linker.passes_functions = self.conventions.passes_functions;
        linker
    }

    /// `code` with the linter's excuse, if it has one, above each line that a long name makes too long.
    fn excused(&self, code: &str) -> String {
        let excuse = self.expr_printer.syntax.layout.long_line_excuse;
        let line = |line: &str| {
            let indent = &line[..line.len() - line.trim_start().len()];
            // A tab takes four columns.
            match line.len() + 3 * indent.len() > 100 && !excuse.is_empty() {
                true => format!("{indent}{excuse}\n{line}\n"),
                false => format!("{line}\n"),
            }
        };
        code.lines().map(line).collect()
    }

    /// Puts the parts of a file together. The snippet's own import joins the host's.
    pub fn assemble(&self, custom: Option<Snippet>, listing: Listing) -> Snippet {
        let (mut code, entry) = custom.map(|c| (c.code, c.entry)).unwrap_or_default();
        let (mut head, own) = (listing.head, self.expr_printer.maths.import);
        if !own.is_empty() && code.contains(own) {
            code = code.replacen(&format!("{own}\n\n"), "", 1);
            if !head.contains(own) {
                head = format!("{own}\n{head}");
            }
        }
        let namespace = format!("namespace {}_motion", self.base_name);
        let [open, close] = match self.conventions.has_namespace {
            true => [format!("{namespace} {{"), format!("}}  // {namespace}")],
            false => Default::default(),
        };
        let body = self.excused(&listing.body);
        let [open, close] =
            match Scope::of(self.expr_printer.syntax, self.options).variant_brackets() {
                Some([first, last]) => [format!("{open}\n{first}"), format!("{last}\n{close}")],
                None => [open, close],
            };
        let parts = [&head, &code, &open, listing.support, &body, &close].map(str::trim);
        let parts: Vec<&str> = parts.into_iter().filter(|part| !part.is_empty()).collect();
        let gap = "\n".repeat(1 + self.expr_printer.syntax.layout.gap);
        Snippet::exact(parts.join(&gap) + "\n", entry)
    }
}

/// As a whole number, which is all that some engines take.
pub(super) fn milliseconds(seconds: f64) -> String {
    ((seconds * 1000.0).round() as i32).to_string()
}

/// Puts `lines` on one line, with a space after each.
pub(super) fn with_spaces(lines: &str) -> String {
    lines.lines().flat_map(|line| [line, " "]).collect()
}
