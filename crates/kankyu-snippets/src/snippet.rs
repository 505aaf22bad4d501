//! One curve as a function, an example of its use, and the whole set as a file.

use kankyu::{Curve, Entry, blueprint};

use crate::case::snake;
use crate::link::Linker;
use crate::options::Options;
use crate::print::Printer;
use crate::tree::{Expr, Function, Program, Stmt};

/// The class or namespace that holds every snippet, in languages that have one.
pub(crate) const MODULE: &str = "easing";

const PENNER_CREDIT: &str = "Equation (c) 2001 Robert Penner, MIT and BSD-3.";

/// Source code that compiles by itself.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Snippet {
    /// The code.
    pub code: String,
    /// The qualified name of its main function, such as `Easing.BackOut`.
    /// Empty if it has no function of one float.
    pub entry: String,
    /// What it gives in place of the true motion, if it is not exact.
    pub approximation: Option<Approximation>,
}

/// A motion that only comes close to another.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Approximation {
    /// Progress and position, close enough together to draw with straight lines.
    pub points: Vec<(f64, f64)>,
    /// The largest measured error, as a share of the travel.
    pub error: f64,
    /// The tolerance that was asked for, if `error` is larger. An export's size is bounded, and
    /// some motions need more.
    pub missed_tolerance: Option<f64>,
}

impl Snippet {
    pub(crate) fn exact(code: String, entry: String) -> Self {
        Self {
            code,
            entry,
            approximation: None,
        }
    }

    /// Prints a linked program whose main function is `function`.
    pub(crate) fn new(linker: Linker, function: &str, penner: bool, options: &Options) -> Self {
        let mut printer = Printer::new(options.speller());
        if penner {
            printer.comment(PENNER_CREDIT);
        }
        let entry = linker.syntax.qualify(MODULE, function);
        Self::exact(printer.program(MODULE, linker.program), entry)
    }
}

/// What the curve does, and how to get back to it.
fn description(curve: &Curve) -> String {
    let mut about = curve.facts().sentence();
    if let Some(seconds) = curve.natural_seconds() {
        about += &format!(" True to life over {seconds} s.");
    }
    // Where the constants are worked out from the parameters, they do not tell which curve it is.
    let text = curve.to_string();
    if curve.natural_seconds().is_some() && text.contains('(') {
        about += &format!(" From {text}.");
    }
    about
}

/// A function from progress, which it clamps to 0 to 1, to the share of the travel covered.
pub fn snippet(curve: &Curve, options: &Options) -> Snippet {
    let mut linker = Linker::new(options.language.syntax());
    let function = linker.curve(
        curve,
        &options.stem(&blueprint::name(curve)),
        description(curve),
        true,
    );
    Snippet::new(linker, &function, blueprint::is_penner(curve), options)
}

/// A function of start, target and elapsed seconds that moves a value with this curve's
/// [`snippet`] over `seconds`.
pub fn usage(curve: &Curve, seconds: f64, options: &Options) -> Snippet {
    let syntax = options.language.syntax();
    let ease = syntax.qualify(
        MODULE,
        &syntax.function_name(&options.stem(&blueprint::name(curve))),
    );
    let [start, goal, elapsed] = ["start", "goal", "elapsed"].map(Expr::Local);
    let travel = goal.op("-", start.clone()).op("*", Expr::Local("eased"));
    let function = Function {
        name: syntax.cases[0].apply("position_at"),
        about: "Call each frame with the seconds since the motion began.".into(),
        public: true,
        parameters: vec!["start", "goal", "elapsed"],
        body: vec![
            Stmt::Const("duration", Expr::Number(seconds)),
            Stmt::Let("progress", elapsed.op("/", Expr::Constant("duration"))),
            Stmt::Let("eased", Expr::Call(ease, vec![Expr::Local("progress")])),
            Stmt::Comment("A lerp that clamps would cut off overshoot.".into()),
            Stmt::Tail(start.op("+", travel)),
        ],
    };
    Snippet {
        approximation: None,
        entry: syntax.qualify("motion", &function.name),
        code: Printer::new(options.speller()).program(
            "motion",
            Program {
                tables: Vec::new(),
                functions: vec![function],
            },
        ),
    }
}

/// One file with a function for each entry, under the full licence notice. The name in `options`
/// is not used.
pub fn library(entries: &[Entry], options: &Options) -> String {
    let mut linker = Linker::new(options.language.syntax());
    let names: Vec<String> = entries
        .iter()
        .map(|entry| snake(&blueprint::name(&entry.curve)))
        .collect();
    for (entry, name) in entries.iter().zip(&names) {
        let label = snake(entry.label);
        let shared = names.iter().filter(|other| *other == name).count() > 1;
        let stem = if shared && label != *name {
            format!("{name}_{label}")
        } else {
            name.clone()
        };
        linker.curve(&entry.curve, &stem, description(&entry.curve), true);
    }
    let mut printer = Printer::new(options.speller());
    printer.comment(crate::NOTICE);
    printer.blank_line();
    let [open, each, close] = linker.syntax.exports;
    let public = linker
        .program
        .functions
        .iter()
        .filter(|function| function.public);
    let exports: String = public
        .map(|function| each.replace("$0", &function.name))
        .collect();
    [
        &printer.program(MODULE, linker.program),
        open,
        &exports,
        close,
    ]
    .concat()
}
