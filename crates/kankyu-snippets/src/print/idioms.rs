//! Rewrites a function into the form that people write in one language.

use super::ExprPrinter;
use crate::ir::{Expr, Function, Stmt, rename, rename_variable};
use crate::languages::syntax::Rebinding;

pub(super) fn adopt(function: &mut Function, expr_printer: ExprPrinter) {
    // A function calls its progress by either name.
    let t = match function.parameters.first() {
        Some(first) if first.name == "progress" => "progress",
        _ => "t",
    };
    if expr_printer.maths.clamps_by_branching {
        clamp_by_branching(&mut function.body, t);
    }
    if expr_printer.syntax.control.has_tails {
        chain_last_returns(&mut function.body);
        join_end_guards(&mut function.body, t);
    }
    let rebinds = |statement: &Stmt| matches!(statement, Stmt::Let(name, _) if *name == t);
    let Some(at) = function.body.iter().position(rebinds) else {
        return;
    };
    match (expr_printer.syntax.variables.rebinding, &function.body[at]) {
        (Rebinding::Assignment, Stmt::Let(_, value)) => {
            function.body[at] = match value {
                Expr::Binary("*", sides) if sides[0] == Expr::Local(t) => {
                    Stmt::Assign(t, "*=", sides[1].clone())
                }
                _ => Stmt::Assign(t, "=", value.clone()),
            };
        }
        (Rebinding::Renaming, _) => {
            function.parameters[0].name = "progress";
            rename_variable(&mut function.body, t, "t");
            rename(&mut function.body[..=at], "t", "progress");
        }
        _ => {}
    }
}

/// Turns a clamp of the variable `t` in the first statement into comparisons.
fn clamp_by_branching(body: &mut Vec<Stmt>, t: &'static str) {
    let is_head = |statement: &&Stmt| matches!(statement, Stmt::Const(..) | Stmt::Comment(_));
    let at = body.iter().take_while(is_head).count();
    // A lookup table's clamp is left alone: the calls also keep NaN from becoming an index.
    let Some(Stmt::Let("t" | "progress" | "u", value) | Stmt::Tail(value)) = body.get_mut(at)
    else {
        return;
    };
    let mut guards = Vec::new();
    value.visit(&mut |expr| {
        if let Expr::Maths("clamp" | "max", arguments) = expr
            && arguments[0] == Expr::Local(t)
        {
            guards.push(limited(t, &arguments[1], arguments.get(2)));
            *expr = Expr::Local(t);
        }
    });
    if body[at] == Stmt::Let(t, Expr::Local(t)) {
        body.remove(at);
    }
    body.splice(at..at, guards);
}

/// Keeps the variable `t` within limits. Both go in one choice, which compiles as `std::clamp` does.
fn limited(t: &'static str, low: &Expr, high: Option<&Expr>) -> Stmt {
    let Some(high) = high else {
        let assign = Stmt::Assign(t, "=", low.clone());
        return Stmt::If(
            Expr::Local(t).op("<", low.clone()),
            vec![assign],
            Vec::new(),
        );
    };
    let choice = |operator, limit: &Expr, otherwise| {
        Expr::Choice(Box::new([
            Expr::Local(t).op(operator, limit.clone()),
            limit.clone(),
            otherwise,
        ]))
    };
    Stmt::Assign(t, "=", choice("<", low, choice(">", high, Expr::Local(t))))
}

/// Turns two or more early returns just before the result into one `if … else if … else`.
fn chain_last_returns(body: &mut Vec<Stmt>) {
    let returns = |statement: &Stmt| {
        matches!(statement, Stmt::If(_, then, otherwise)
            if otherwise.is_empty() && matches!(then.last(), Some(Stmt::Return(_))))
    };
    let earlier = body.iter().rev().skip(1);
    let count = earlier.take_while(|statement| returns(statement)).count();
    // Clippy denies an `else if` that does the same as its `if`, as an offset's ends do.
    let repeats = |pair: &[Stmt]| matches!(pair, [Stmt::If(_, a, _), Stmt::If(_, b, _)] if a == b);
    if count < 2 || body.windows(2).any(repeats) {
        return;
    }
    for _ in 0..count {
        if let Some(result) = body.pop()
            && let Some(Stmt::If(_, then, otherwise)) = body.last_mut()
            && let Some(Stmt::Return(value)) = then.pop()
        {
            then.push(Stmt::Tail(value));
            otherwise.push(result);
        }
    }
}

/// Turns the early returns at both ends of `t` into one, where each would take three lines.
fn join_end_guards(body: &mut Vec<Stmt>, t: &'static str) {
    let limit = |operator, end| Expr::Local(t).op(operator, Expr::Number(end));
    let guard = |condition, value| Stmt::If(condition, vec![Stmt::Return(value)], Vec::new());
    let [zero, one] = [0.0, 1.0].map(Expr::Number);
    let clamped = Expr::Maths("clamp", vec![Expr::Local(t), zero.clone(), one.clone()]);
    // An offset ends where it starts.
    for (end, result) in [(one, clamped), (zero.clone(), zero.clone())] {
        let guards = [
            guard(limit("<=", 0.0), zero.clone()),
            guard(limit(">=", 1.0), end),
        ];
        if let Some(at) = body.windows(2).position(|pair| pair == guards) {
            body.remove(at);
            body[at] = guard(limit("<=", 0.0).op("||", limit(">=", 1.0)), result);
        }
    }
}
