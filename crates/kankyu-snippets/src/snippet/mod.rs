//! A curve, a motion, a chain or a library of curves as functions.

pub(crate) mod angle;
pub(crate) mod base_names;
pub(crate) mod chain;
pub(crate) mod clock;
pub(crate) mod library;
pub(crate) mod offset;
pub(crate) mod timed;

use kankyu::{Curve, blueprint};

use crate::link::Linker;
use crate::options::Options;
use crate::print::Printer;
use crate::text::wrap;

pub(crate) const PENNER_CREDIT: &str = "Equation (c) 2001 Robert Penner, MIT and BSD-3.";

/// Source code that compiles by itself.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Snippet {
    /// The code.
    pub code: String,
    /// The qualified name of its main function, such as `Easings.BackOut`, which can be called with
    /// one float. Empty if it has no such function.
    pub entry: String,
    /// What it gives in place of the true motion, if it is not exact.
    pub approximation: Option<Approximation>,
    /// The line, counted from 0, at which the formula starts: past the imports, tables and solvers,
    /// and at its comment if it has one. It is 0 if there is no `entry`.
    pub formula_line: usize,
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
        let code = wrap::comments(&code);
        Self {
            formula_line: start_of(&entry, &code).unwrap_or(0),
            code,
            entry,
            approximation: None,
        }
    }

    /// Prints a linked program whose main function is `function`, if it has one.
    pub(crate) fn new(mut linker: Linker, function: Option<&str>, curves: &[Curve]) -> Self {
        let mut printer = Printer::new(linker.expr_printer);
        if curves.iter().any(blueprint::is_penner) {
            printer.comment(PENNER_CREDIT);
        }
        let entry = function.map(|function| linker.scope.qualify(function));
        let program = linker.finish();
        Self::exact(
            printer.program(&linker.scope, program),
            entry.unwrap_or_default(),
        )
    }
}

/// The first line of the function `entry`, or of one that holds its formula: the base curve that it
/// mirrors, or the function that it only passes values to. A function is always declared
/// before it is called.
fn start_of(entry: &str, code: &str) -> Option<usize> {
    let name = entry
        .rsplit([':', '.'])
        .next()
        .filter(|name| !name.is_empty())?;
    let openings = [
        "(", "Base(", "_base(", "With(", "_with(", "Noise(", "_noise(",
    ]
    .map(|end| format!(" {name}{end}"));
    let is_note = |line: &&&str| line.trim_start().starts_with(['/', '#', '-']);
    let lines: Vec<&str> = code.lines().collect();
    let declares = |line: &&str| !is_note(&line) && openings.iter().any(|text| line.contains(text));
    let at = lines.iter().position(declares)?;
    // The first line may be the credit, which is for the whole file.
    let notes = lines[..at].iter().rev().take_while(is_note);
    Some(at - notes.filter(|line| !line.ends_with(PENNER_CREDIT)).count())
}

/// A function from progress, which it clamps to 0 to 1, to the share of the travel covered. The
/// comment on it is the curve's text.
///
/// A shake that moves has a second function, whose name ends in `y`, and with a roll in `options` a
/// third, whose name ends in `roll`. With a delay, a loop or an amount in `options`, each has a
/// function of the elapsed seconds whose name ends in `at`. With an amount, one that ends in `value`
/// gives the value itself.
pub fn snippet(curve: &Curve, options: &Options) -> Snippet {
    let (base_name, curves) = (options.base_name_of(curve), options.axes(curve));
    let mut linker = Linker::new(options.expr_printer(), options, &base_name, &curves);
    let functions = linker.motion(curve, &base_name, options, false);
    Snippet::new(linker, Some(&functions[0]), &curves)
}
