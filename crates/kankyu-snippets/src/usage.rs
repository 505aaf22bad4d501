//! An example of a curve's use, in plain code.

use kankyu::Curve;

use crate::case::Case;
use crate::languages::rust::CONTROLS;
use crate::link::Linker;
use crate::offset::{AXIS_SUFFIXES, size_name};
use crate::options::{Options, noun};
use crate::scope::Scope;
use crate::snippet::Snippet;
use crate::tree::{Expr, Function, Stmt};

/// Code that follows this curve's [`snippet`](crate::snippet), and animates the property in
/// `options` over `seconds`, with the timing in `options`.
///
/// Its entry is a function of start, goal and elapsed seconds. Except in a shader, a mover follows,
/// whose `MoveTo(goal)` may be called in mid-flight. An offset has no goal, and its mover has
/// `Play()`. A shake that moves has a function for x, which is the entry, and more for y and roll.
pub fn usage(curve: &Curve, seconds: f64, options: &Options) -> Snippet {
    let (mut speller, stem) = (options.speller(), options.stem_of(curve));
    // It is pasted below other code, where C# allows no `using`.
    speller.maths = speller.syntax.maths;
    let (syntax, is_offset) = (speller.syntax, curve.is_offset());
    let easing = Scope::of(syntax, options);
    let mut linker = Linker::new(speller, options, &stem, &[]);
    linker.scope = Scope::named(syntax, "motion");

    let mut constants = Vec::new();
    let duration = if options.seconds.or(curve.natural_seconds()) == Some(seconds) {
        Expr::Global(easing.qualify(&syntax.names.of_global(&stem, "duration")))
    } else {
        constants.push(Stmt::Const("duration".into(), Expr::Number(seconds)));
        Expr::Constant("duration".into(), seconds)
    };
    let times = [Expr::Local("elapsed"), duration.clone()];
    let progress = linker
        .example_clock(&stem, options, times, false)
        .op("/", duration);
    let nouns = match options.axes(curve).len() {
        1 => &[noun(options.property)],
        count => &["x", "y", "angle"][..count],
    };
    let rest = speller.number(options.property.rest());
    let (mut names, mut members) = (Vec::new(), Vec::new());
    for (index, noun) in nouns.iter().enumerate() {
        let size = is_offset.then(|| match index {
            2 => (size_name(index, &stem), options.roll_degrees()),
            _ => (size_name(index, &stem), options.strength_or(None)),
        });
        let ease = easing.qualify(&easing.function(&[&stem, AXIS_SUFFIXES[index]].concat()));
        // The curve's own function may have been given the usual name.
        let is_taken = stem.strip_suffix("_at") == Some(noun);
        let word = if is_taken { "after" } else { "at" };
        let name = syntax.names.function.apply(&format!("{noun}_{word}"));
        let mut function = value_at(name.clone(), ease, progress.clone(), size);
        function.body.splice(..0, constants.clone());
        if syntax.mover.is_empty() && !is_offset {
            function.about =
                "To restart, pass the present value as the start, and count from 0.".into();
        }
        members.push(speller.fill(
            if is_offset {
                syntax.reader
            } else {
                syntax.mover
            },
            &[
                ("value", noun),
                ("Value", &Case::Pascal.apply(noun)),
                ("value_at", &name),
                ("rest", &rest),
            ],
        ));
        names.push(linker.add(function));
    }
    let mut example = Snippet::new(linker, Some(&names[0]), &[]);
    if !syntax.mover.is_empty() {
        let gap = "\n".repeat(syntax.layout.gap);
        let mut mover = members.join(&format!("\n{gap}"));
        if is_offset {
            let controls = speller.fill(CONTROLS, &[]);
            mover = speller.fill(
                syntax.player,
                &[("readers", &mover), ("controls", &controls)],
            );
        }
        example.code += &format!("{gap}{mover}\n");
    }
    example
}

/// The function from elapsed seconds to a value. An offset has the name and value of its `size`.
fn value_at(name: String, ease: String, progress: Expr, size: Option<(&str, f64)>) -> Function {
    let [start, goal, eased] = ["start", "goal", "eased"].map(Expr::Local);
    let mut body = vec![
        Stmt::Let("progress", progress),
        Stmt::Let("eased", Expr::Call(ease, vec![Expr::Local("progress")])),
    ];
    let Some((size, value)) = size else {
        body.extend([
            Stmt::Comment("A lerp that clamps would cut off overshoot.".into()),
            Stmt::Tail(start.clone().op("+", goal.op("-", start).op("*", eased))),
        ]);
        let about = "The value after `elapsed` seconds of a motion.";
        return Function::new(name, about, &["start", "goal", "elapsed"], body);
    };
    body.insert(0, Stmt::Const(size.into(), Expr::Number(value)));
    let offset = Expr::Constant(size.into(), value).op("*", eased);
    body.push(Stmt::Tail(start.op("+", offset)));
    let about = "The value after `elapsed` seconds. It ends on `start`.";
    Function::new(name, about, &["start", "elapsed"], body)
}
