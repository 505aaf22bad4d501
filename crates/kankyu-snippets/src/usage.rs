//! An example of a curve's use, in plain code.

use kankyu::Curve;

use crate::case::Case;
use crate::options::{Options, Property};
use crate::print::Printer;
use crate::scope::Scope;
use crate::snippet::Snippet;
use crate::tree::{Expr, Function, Program, Stmt};

/// Code that follows this curve's [`snippet`](crate::snippet), and animates the property in
/// `options` over `seconds`.
///
/// Its entry is a function of start, goal and elapsed seconds. Except in a shader, a mover follows,
/// whose `MoveTo(goal)` may be called in mid-flight.
pub fn usage(curve: &Curve, seconds: f64, options: &Options) -> Snippet {
    let (speller, stem) = (options.speller(), options.stem_of(curve));
    let (syntax, noun) = (speller.syntax, options.property.noun());
    let (easing, motion) = (Scope::of(syntax, options), Scope::named(syntax, "motion"));
    let mut body = Vec::new();
    let duration = if options.seconds.or(curve.natural_seconds()) == Some(seconds) {
        Expr::Global(easing.qualify(&syntax.names.of_global(&stem, "duration")))
    } else {
        body.push(Stmt::Const("duration".into(), Expr::Number(seconds)));
        Expr::Constant("duration".into(), seconds)
    };
    let [start, goal, elapsed, progress, eased] =
        ["start", "goal", "elapsed", "progress", "eased"].map(Expr::Local);
    let ease = easing.qualify(&easing.function(&stem));
    body.extend([
        Stmt::Let("progress", elapsed.op("/", duration)),
        Stmt::Let("eased", Expr::Call(ease, vec![progress])),
        Stmt::Comment("A lerp that clamps would cut off overshoot.".into()),
        Stmt::Tail(start.clone().op("+", goal.op("-", start).op("*", eased))),
    ]);
    // The curve's own function may have been given the usual name.
    let word = if stem == format!("{noun}_at") {
        "after"
    } else {
        "at"
    };
    let name = syntax.names.function.apply(&format!("{noun}_{word}"));
    let about = match syntax.mover {
        "" => "To restart, pass the present value as the start, and count from 0.",
        _ => "The value after `elapsed` seconds of a motion.",
    };
    let program = Program {
        functions: vec![Function::new(
            name.clone(),
            about,
            &["start", "goal", "elapsed"],
            body,
        )],
        ..Program::default()
    };
    let mut code = Printer::new(speller).program(&motion, program);
    if !syntax.mover.is_empty() {
        let rest = match options.property {
            Property::Scale | Property::Fade => 1.0,
            Property::Move | Property::Rotate => 0.0,
        };
        let mover = speller.fill(
            syntax.mover,
            &[
                ("value", noun),
                ("Value", &Case::Pascal.apply(noun)),
                ("value_at", &name),
                ("rest", &speller.number(rest)),
            ],
        );
        code = code + &"\n".repeat(syntax.layout.gap) + &mover + "\n";
    }
    Snippet::exact(code, motion.qualify(&name))
}
