//! An example of a motion's use, in plain code.

use kankyu::Curve;

use crate::case::Case;
use crate::clock::ELAPSED;
use crate::languages::rust::CONTROLS;
use crate::link::Linker;
use crate::offset::AXIS_SUFFIXES;
use crate::options::{Options, Property, noun};
use crate::snippet::Snippet;
use crate::template::select;
use crate::timed::within_range;
use crate::tree::{Expr, Function, Stmt};

/// The motion's [`snippet`](crate::snippet), a function that gives a value between any start and
/// goal, and except in a shader a mover. Its `MoveTo(goal)` may be called in mid-flight, and with
/// stated ends its `Play()` goes from one to the other.
///
/// An offset has no goal, and its mover has only `Play()`.
pub(crate) fn example(curve: &Curve, options: &Options) -> Snippet {
    let (speller, stem, axes) = (
        options.speller(),
        options.stem_of(curve),
        options.axes(curve),
    );
    let (syntax, effect, is_offset) = (speller.syntax, options.bounded_effect(), curve.is_offset());
    let mut linker = Linker::new(speller, options, &stem, &axes);
    let functions = linker.motion(curve, &stem, options, true);
    if is_offset && !options.has_amounts(curve) {
        linker.constant(&stem, "strength", effect.offset_strength(), "");
    }
    let scope = linker.scope.clone();
    let [from, to] = ["from", "to"].map(|what| syntax.names.of_global(&stem, what));
    let [from, to] = [from, to].map(|name| speller.expr(&Expr::Global(scope.qualify(&name))));
    let class = format!("{}Mover", Case::Pascal.apply(&stem));
    let nouns = match axes.len() {
        1 => &[noun(options.property)],
        count => &["x", "y", "angle"][..count],
    };
    let mut members = Vec::new();
    for (index, noun) in nouns.iter().enumerate() {
        let own = [&stem, AXIS_SUFFIXES[index]].concat();
        let share = scope.function(&format!("{own}_at"));
        let (word, function) = match is_offset {
            true if index == 0 && effect.from.is_some() => {
                ("rests", scope.function(&(own + "_value")))
            }
            true => {
                let size = if index == 2 {
                    "roll_degrees"
                } else {
                    "strength"
                };
                let size = Expr::Global(syntax.names.of_global(&stem, size));
                let name = scope.function(&(own + "_around"));
                ("", linker.add(around(name, share, size, options.property)))
            }
            false => {
                let name = scope.function(&(own + "_between"));
                let word = if effect.has_range(curve) { "range" } else { "" };
                (word, linker.add(between(name, share, options.property)))
            }
        };
        let template = if is_offset {
            syntax.reader
        } else {
            syntax.mover
        };
        members.push(speller.fill(
            &select(template, &[word]),
            &[
                ("Mover", &class),
                ("value", noun),
                ("Value", &Case::Pascal.apply(noun)),
                ("value_at", &scope.qualify(&function)),
                ("initial", &speller.number(options.initial(curve))),
                ("from", &from),
                ("to", &to),
            ],
        ));
    }
    let mut example = Snippet::new(linker, Some(&functions[0]), &axes);
    if !syntax.mover.is_empty() {
        let gap = "\n".repeat(syntax.layout.gap);
        let mut mover = members.join(&format!("\n{gap}"));
        if is_offset {
            let controls = speller.fill(&select(CONTROLS, &[]), &[]);
            let blanks = [
                ("Mover", &class[..]),
                ("readers", &mover),
                ("controls", &controls),
            ];
            mover = speller.fill(syntax.player, &blanks);
        }
        example.code += &format!("{gap}{mover}\n");
    }
    example
}

fn between(name: String, share: String, property: Property) -> Function {
    let [start, goal, eased] = ["start", "goal", "eased"].map(Expr::Local);
    let value = start.clone().op("+", goal.op("-", start).op("*", eased));
    let body = vec![
        Stmt::Let("eased", Expr::Call(share, vec![ELAPSED])),
        Stmt::Comment("A lerp that clamps would cut off overshoot.".into()),
        Stmt::Tail(within_range(value, property)),
    ];
    let about = "The value `elapsed` seconds after it left `start`.";
    Function::new(name, about, &["start", "goal", "elapsed"], body)
}

fn around(name: String, share: String, size: Expr, property: Property) -> Function {
    let value = Expr::Local("start").op("+", size.op("*", Expr::Local("eased")));
    let body = vec![
        Stmt::Let("eased", Expr::Call(share, vec![ELAPSED])),
        Stmt::Tail(within_range(value, property)),
    ];
    let about = "The value after `elapsed` seconds. It ends on `start`.";
    Function::new(name, about, &["start", "elapsed"], body)
}
