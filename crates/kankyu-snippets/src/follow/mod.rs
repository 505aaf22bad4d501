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
use crate::snippet::angle::spell_radians;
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
    let is_limited = follower.max_speed().is_some();
    let mut body = match follower.rates() {
        None => {
            bind("half_life", follower.get("half-life").unwrap_or_default());
            damp(is_limited)
        }
        Some(rates) => {
            bind("stiffness", rates.stiffness);
            bind("decay", rates.decay);
            bind("drag", rates.drag);
            bind("frequency", rates.spread);
            bind("spread", rates.spread);
            spring(rates, is_limited)
        }
    };
    if let Some(max_speed) = follower.max_speed() {
        bind("max_speed", max_speed);
        bind("max_gap", max_speed * follower.facts().lag_seconds);
    }
    if let Some(wrap) = follower.wrap() {
        bind("wrap", wrap);
        rename(&mut body, "target", "nearest");
        let mut head = Vec::new();
        declare("nearest", "nearest_angle", &mut head);
        spell_radians(&mut head, wrap);
        body.splice(..0, head);
    }
    specialiser.run(&body)
}

fn damp(is_limited: bool) -> Vec<Stmt> {
    if !is_limited {
        return decode::formula("damp_position").body;
    }
    let mut body = Vec::new();
    declare("unlimited", "slowing_position", &mut body);
    let position = inline("limited_position", &mut body);
    body.push(Stmt::Tail(position));
    body
}

/// A spring's step, in the order of `Follower::step` and `Rates::frame`.
fn spring(rates: Rates, is_limited: bool) -> Vec<Stmt> {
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
        declare(name, formula, &mut body);
    }
    // The velocity needs the old position only for the gap, which is taken by then.
    let mut step = Vec::new();
    let mut position = inline("next_position", &mut step);
    let mut velocity = inline("next_velocity", &mut step);
    if is_limited && rates.regime == Regime::SmoothDamp {
        declare("aim", "limited_aim", &mut body);
        rename(&mut step, "target", "aim");
    } else if is_limited {
        step.extend([
            Stmt::Let("unlimited", position),
            Stmt::Let("pulled", velocity),
        ]);
        position = inline("limited_position", &mut step);
        velocity = inline("limited_velocity", &mut step);
    }
    body.extend(step.into_iter().chain(set_state(position, velocity)));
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

/// Adds a formula's statements, and its result as the variable `name`.
fn declare(name: &'static str, formula: &str, body: &mut Vec<Stmt>) {
    let value = inline(formula, body);
    body.push(Stmt::Let(name, value));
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
