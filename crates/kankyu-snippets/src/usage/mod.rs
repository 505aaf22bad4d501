//! An example of a motion's use, in plain code.

mod cpp;
mod csharp;
mod gdscript;
mod lua;
pub(crate) mod rust;
mod typescript;

use kankyu::Curve;

use crate::ir::{Expr, Function, Stmt};
use crate::languages::Language;
use crate::link::Linker;
use crate::options::{Options, Property, noun};
use crate::snippet::Snippet;
use crate::snippet::clock::ELAPSED;
use crate::snippet::offset::AXIS_SUFFIXES;
use crate::snippet::timed::within_range;
use crate::text::case::Case;

/// An object that moves one value, or plays an offset of it.
struct Mover {
    class: String,
    float: &'static str,
    /// What follows a float's literal.
    suffix: &'static str,
    /// The name of the value.
    value: &'static str,
    /// That name in Pascal case.
    member: String,
    /// The function that gives the value.
    value_at: String,
    /// The value before it plays.
    initial: String,
    /// Whether it can play `from` one stated end `to` the other.
    has_range: bool,
    from: String,
    to: String,
    /// Whether it is an offset that rests at a stated value, so that `value_at` takes no start.
    has_rest: bool,
}

/// How a language writes a [`Mover`].
struct Writers {
    mover: fn(&Mover) -> String,
    /// The object for an offset, given its readers.
    player: fn(&Mover, &str) -> String,
    /// The method of that object which gives one value.
    reader: fn(&Mover) -> String,
}

/// `None` where code keeps nothing between frames.
fn writers(language: Language) -> Option<Writers> {
    let writers = |mover, player, reader| {
        Some(Writers {
            mover,
            player,
            reader,
        })
    };
    match language {
        Language::Rust => writers(rust::mover, rust::player, rust::reader),
        Language::CSharp => writers(csharp::mover, csharp::player, csharp::reader),
        Language::Cpp => writers(cpp::mover, cpp::player, cpp::reader),
        Language::TypeScript => writers(typescript::mover, typescript::player, typescript::reader),
        Language::GdScript => writers(gdscript::mover, gdscript::player, gdscript::reader),
        Language::Lua => writers(lua::mover, lua::player, lua::reader),
        Language::Glsl | Language::Hlsl | Language::Wgsl => None,
    }
}

/// The motion's [`snippet`](crate::snippet), a function that gives a value between any start and
/// goal, and except in a shader a mover. Its `MoveTo(goal)` may be called in mid-flight, and with
/// stated ends its `Play()` goes from one to the other. A turn also has a function that gives
/// the goal the shortest way round.
///
/// An offset has no goal, and its mover has only `Play()`.
pub(crate) fn example(curve: &Curve, options: &Options) -> Snippet {
    let (expr_printer, base_name, axes) = (
        options.expr_printer(),
        options.base_name_of(curve),
        options.axes(curve),
    );
    let (syntax, effect, is_offset) = (
        expr_printer.syntax,
        options.bounded_effect(),
        curve.is_offset(),
    );
    let mut linker = Linker::new(expr_printer, options, &base_name, &axes);
    let functions = linker.motion(curve, &base_name, options, true);
    if is_offset && !options.has_amounts(curve) {
        linker.constant(&base_name, "strength", effect.offset_strength(), "");
    }
    let scope = linker.scope.clone();
    let [from, to] = ["from", "to"].map(|what| syntax.names.of_global(&base_name, what));
    let [from, to] = [from, to].map(|name| expr_printer.expr(&Expr::Global(scope.qualify(&name))));
    let class = format!("{}Mover", Case::Pascal.apply(&base_name));
    let nouns = match axes.len() {
        1 => &[noun(options.property)],
        count => &["x", "y", "angle"][..count],
    };
    let mut movers = Vec::new();
    for (index, noun) in nouns.iter().enumerate() {
        let own = [&base_name, AXIS_SUFFIXES[index]].concat();
        let share = scope.function(&format!("{own}_at"));
        let has_rest = is_offset && index == 0 && effect.from.is_some();
        let function = match is_offset {
            true if has_rest => scope.function(&(own + "_value")),
            true => {
                let size = if index == 2 {
                    "roll_degrees"
                } else {
                    "strength"
                };
                let size = Expr::Global(syntax.names.of_global(&base_name, size));
                let name = scope.function(&(own + "_around"));
                linker.add(around(name, share, size, options.property))
            }
            false => {
                let name = scope.function(&(own + "_between"));
                linker.add(between(name, share, options.property))
            }
        };
        movers.push(Mover {
            class: class.clone(),
            float: expr_printer.float().name,
            suffix: expr_printer.float().suffix,
            value: noun,
            member: Case::Pascal.apply(noun),
            value_at: scope.qualify(&function),
            initial: expr_printer.number(options.initial(curve)),
            has_range: effect.has_range(curve),
            from: from.clone(),
            to: to.clone(),
            has_rest,
        });
    }
    if options.property == Property::Rotate && !is_offset {
        linker.nearest_goal(&base_name, 360.0);
    }
    let mut example = Snippet::new(linker, Some(&functions[0]), &axes);
    if let Some(writers) = writers(options.language) {
        let gap = "\n".repeat(syntax.layout.gap);
        let object = match is_offset {
            true => {
                let readers = Vec::from_iter(movers.iter().map(writers.reader));
                (writers.player)(&movers[0], &readers.join(&format!("\n{gap}")))
            }
            false => (writers.mover)(&movers[0]),
        };
        let object = match scope.variant_brackets() {
            Some([open, close]) => format!("{open}\n\n{object}\n\n{close}"),
            None => object,
        };
        example.code += &format!("{gap}{object}\n");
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
