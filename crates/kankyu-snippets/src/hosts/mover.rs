//! Chooses how an engine plays one motion, and writes the whole example.

use std::f64::consts::TAU;

use kankyu::{Axis, Curve, Property};

use super::backend::{Backend, Builtins};
use super::builtin::Easing;
use super::example::{Example, Offset};
use super::writer::{Angles, Writer};
use crate::ir::{Expr, Function};
use crate::languages::Language;
use crate::link::Linker;
use crate::snippet::Snippet;
use crate::snippet::clock::Round;
use crate::snippet::offset::AXIS_SUFFIXES;

/// Names in the TypeScript examples, which share a module with the curve's function.
const IN_MODULES: &str = "clock d3 motion opacity play playing rotate run scale show stop y";

pub(super) fn write(
    mut example: Example,
    backend: &dyn Backend,
    builtins: Builtins,
    curve: &Curve,
) -> Snippet {
    let (options, seconds) = (example.writer.options, example.writer.duration);
    let needs_driving = |example: &Example| example.is_offset || backend.needs_driving(example);
    let builtin = match needs_driving(&example) {
        true => None,
        false => builtins.find(curve, seconds, &example.writer),
    };
    example.is_custom = builtin.is_none();
    if needs_driving(&example) {
        example.writer.clock.drive();
    }

    let writer = &example.writer;
    let mut base_name = writer.base_name.clone();
    if writer.language == Language::TypeScript
        && IN_MODULES.split(' ').any(|word| word == base_name)
    {
        base_name += "_curve";
    }
    let curves = match builtin {
        Some(_) => Vec::new(),
        None => options.axes(curve),
    };
    let mut linker = writer.linker(&base_name, &curves);
    let functions = linker.axes(&curves, &base_name);
    let mut eases = Vec::new();
    for (function, suffix) in functions.iter().zip(AXIS_SUFFIXES) {
        let played = match writer.clock.is_driven && options.loops() {
            true => &linker.all_rounds(function, [&base_name, suffix], curve, writer),
            false => function,
        };
        eases.push(linker.scope.qualify(played));
    }
    let mut listing = match &builtin {
        Some(builtin) => backend.mover(&example, &builtins.easing(builtin, seconds, writer)),
        None if example.is_offset => backend.offset(&example, &Offset::new(writer, &eases)),
        None if writer.clock.is_driven => backend.driven(&example, &eases[0]),
        None => backend.mover(&example, &Easing::Custom(eases[0].clone())),
    };
    listing.body.insert_str(0, &heading(&example, curve));
    let wrap = match writer.conventions.angles {
        Angles::Degrees if example.turns() => Some(360.0),
        Angles::Radians if example.turns() => Some(TAU),
        _ => None,
    };
    if let Some(wrap) = wrap {
        linker.nearest_goal(&base_name, wrap);
    }
    let entry = functions.first().map(String::as_str);
    let custom = (entry.is_some() || wrap.is_some()).then(|| Snippet::new(linker, entry, &curves));
    writer.assemble(custom, listing)
}

impl Linker {
    /// Adds the function that plays the rounds of `function` which one tween holds, as one curve.
    fn all_rounds(
        &mut self,
        function: &str,
        [base_name, suffix]: [&str; 2],
        curve: &Curve,
        writer: &Writer,
    ) -> String {
        let round = Round {
            value: &|progress| Expr::Call(function.into(), vec![progress]),
            ends: curve.start() + curve.end(),
            base_name,
        };
        let (length, progress) = (
            Expr::Number(writer.clock.rounds.into()),
            Expr::Local("progress"),
        );
        let (about, rounds) = match writer.clock.rounds {
            1 => ("One round is a progress of 1.".into(), progress),
            count => (
                format!("{count} rounds as one curve."),
                length.clone().op("*", progress),
            ),
        };
        let count = writer.options.count().map(|_| length);
        let body = round.looped(rounds, writer.options.timing.looping, count);
        let name = self.scope.function(&format!("{base_name}{suffix}_loop"));
        self.add(Function::new(name, &about, &["progress"], body))
    }
}

/// The comment above an example: the motion's text, why an amount has the other sign, and which way
/// it turns.
fn heading(example: &Example, curve: &Curve) -> String {
    let writer = &example.writer;
    let has_amounts = example.is_offset || example.has_range;
    let rises = has_amounts && (writer.property, writer.axis) == (Property::Move, Axis::Y);
    let turns = has_amounts && writer.property == Property::Rotate || example.rolls;
    let mut lines = Vec::from_iter(writer.options.label(curve));
    if writer.conventions.is_y_down && rises {
        lines.push("Here y points down, so up is negative.".into());
    }
    if writer.conventions.is_anticlockwise && turns {
        lines.push("Here a clockwise turn is negative.".into());
    }
    if writer.conventions.angles == Angles::Rotations && example.turns() && !example.spins {
        lines.push("It turns the shortest way round.".into());
    }
    let start = writer.expr_printer.syntax.layout.comment;
    let comment = |line: &String| format!("{start} {line}\n");
    let gap = if lines.is_empty() { "" } else { "\n" };
    lines.iter().map(comment).collect::<String>() + gap
}
