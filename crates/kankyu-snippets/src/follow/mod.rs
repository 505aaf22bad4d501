//! A [`Follower`] as source code: a function that moves a value on by one frame.
//!
//! ```
//! use kankyu_snippets::{Language, Options, follow};
//!
//! let follower = "spring(stiffness=200)".parse()?;
//! let snippet = follow::snippet(&follower, &Options::new(Language::Cpp));
//! assert_eq!(snippet.entry, "easing::spring_step");
//! assert!(snippet.code.contains("float& position, float& velocity, float target, float dt"));
//! # Ok::<(), kankyu::Error>(())
//! ```

mod builtins;
mod state;

use kankyu::follow::{Follower, Kind, Rates, Regime};

pub use builtins::{Builtin, Difference, builtins};

use crate::ir::{Expr, Function, Precision, Program, Stmt, decode, rename};
use crate::languages::Language;
use crate::options::Options;
use crate::print::{Printer, Scope};
use crate::snippet::Snippet;
use crate::specialise::Specialiser;

/// The step function, with the follower's text as its comment.
///
/// For damping it takes the position, the target and `dt`, and returns the next position. The
/// others also keep a velocity, and change both in place where the language can: in C++, `entry`
/// names `void f(float& position, float& velocity, float target, float dt)`. Lua returns the two,
/// and GDScript a `Vector2` of them.
///
/// Of the options, it reads `language`, `precision`, `name`, `namespace`, `class` and `maths`.
pub fn snippet(follower: &Follower, options: &Options) -> Snippet {
    let expr_printer = options.expr_printer();
    let scope = Scope::of(expr_printer.syntax, options);
    let name = scope.function(&options.base_name(match follower.kind() {
        Kind::Damp => "damp",
        Kind::SmoothDamp => "smooth_damp",
        _ => "spring_step",
    }));
    let program = Program {
        functions: vec![function(follower, name.clone(), options)],
        ..Program::default()
    };
    let code = Printer::new(expr_printer).program(&scope, program);
    Snippet::exact(code, scope.qualify(&name))
}

/// The step function `name`.
pub(crate) fn function(follower: &Follower, name: String, options: &Options) -> Function {
    let mut body = body(follower, options.expr_printer().precision);
    let mut parameters = vec!["position", "target", "dt"];
    // WGSL reserves `target`, and in Godot a node has a `position` of its own.
    match options.language {
        Language::Wgsl => parameters[1] = "goal",
        Language::GdScript => parameters[0] = "current",
        _ => {}
    }
    rename(&mut body, "position", parameters[0]);
    rename(&mut body, "target", parameters[1]);
    let mut function = Function::new(name, &follower.to_string(), &parameters, body);
    if follower.rates().is_some() {
        state::pass_state(&mut function, options.language);
    }
    function
}

/// One frame's step, from the variables `position`, `velocity`, `target` and `dt`. Damping ends in
/// the next position; the others set the first two.
pub(crate) fn body(follower: &Follower, precision: Precision) -> Vec<Stmt> {
    let mut specialiser = Specialiser::new(precision, &[]);
    let mut bind = |name, value| specialiser.bind(name, Expr::Number(value));
    let body = match follower.rates() {
        None => {
            bind("half_life", follower.get("half-life").unwrap_or_default());
            decode::formula("damp_position").body
        }
        Some(rates) => {
            bind("stiffness", rates.stiffness);
            bind("decay", rates.decay);
            bind("drag", rates.drag);
            bind("frequency", rates.spread);
            bind("spread", rates.spread);
            spring(rates)
        }
    };
    specialiser.run(&body)
}

/// A spring's step, in the order of `Rates::frame`.
fn spring(rates: Rates) -> Vec<Stmt> {
    let factors: &[_] = match rates.regime {
        Regime::Swinging => &[
            ("fade", "spring_fade"),
            ("kept", "swinging_kept"),
            ("reach", "swinging_reach"),
        ],
        Regime::Critical => &[("kept", "spring_fade"), ("reach", "critical_reach")],
        Regime::Creeping => &[("kept", "spring_fade"), ("reach", "creeping_reach")],
        Regime::SmoothDamp => &[("kept", "smooth_damp_fade"), ("reach", "critical_reach")],
    };
    let mut body = Vec::new();
    for (name, formula) in factors {
        let value = inline(formula, &mut body);
        body.push(Stmt::Let(name, value));
    }
    // The velocity needs the old position only for the gap, which is taken by then.
    let position = inline("next_position", &mut body);
    let velocity = inline("next_velocity", &mut body);
    body.extend(set_state(position, velocity));
    if rates.regime != Regime::Creeping {
        rename(&mut body, "drag", "decay");
    }
    if rates.regime != Regime::SmoothDamp {
        return body;
    }
    let target = Expr::Local("target");
    let beyond = Expr::Local("position").op("-", target.clone());
    body.extend([
        Stmt::Comment("It stops at the target instead of passing it.".into()),
        Stmt::If(
            beyond
                .op("*", Expr::Local("gap"))
                .op(">", Expr::Number(0.0)),
            set_state(target, Expr::Number(0.0)).into(),
            Vec::new(),
        ),
    ]);
    body
}

fn set_state(position: Expr, velocity: Expr) -> [Stmt; 2] {
    let set = |name, value| match value {
        Expr::Binary("+", sides) if sides[0] == Expr::Local(name) => {
            Stmt::Assign(name, "+=", sides[1].clone())
        }
        _ => Stmt::Assign(name, "=", value),
    };
    [set("position", position), set("velocity", velocity)]
}

/// Adds those of a formula's statements that `body` lacks, and returns its result.
fn inline(name: &str, body: &mut Vec<Stmt>) -> Expr {
    let formula = decode::formula(name);
    if !formula.about.is_empty() {
        body.push(Stmt::Comment(formula.about));
    }
    for statement in formula.body {
        match statement {
            Stmt::Tail(result) => return result,
            _ if body.contains(&statement) => {}
            _ => body.push(statement),
        }
    }
    unreachable!("a formula ends in its result")
}
