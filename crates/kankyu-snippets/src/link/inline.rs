//! Writes a base curve into the formula that mirrors it, so that the two are one function.

use crate::ir::{Expr, Precision, Stmt, decode, rename, visit};
use crate::specialise::Specialiser;

/// `if t <= 0 { return 0 }` and `if t >= 1 { return 1 }`.
fn end_guards() -> [Stmt; 2] {
    [("<=", 0.0), (">=", 1.0)].map(|(operator, end)| {
        let condition = Expr::Local("t").op(operator, Expr::Number(end));
        Stmt::If(condition, vec![Stmt::Return(Expr::Number(end))], Vec::new())
    })
}

/// The body of the formula `outer`, with `base` in place of its one call to `name`.
///
/// `None` unless `base` is the end guards and then a straight line of arithmetic. Its guards then
/// guard the whole, so `outer` must reach no jump of the base between its own ends.
pub(super) fn merged(
    outer: &str,
    name: &str,
    base: &[Stmt],
    precision: Precision,
) -> Option<Vec<Stmt>> {
    let calls_once = match outer {
        "base_last" => "base_from_the_middle",
        _ => outer,
    };
    let (outer, guards) = (decode::formula(calls_once).body, end_guards());
    let head = base.windows(2).position(|pair| pair == guards)? + guards.len();
    let is_plain = |statement: &Stmt| match statement {
        Stmt::Let(name, _) => !["t", "u", "swing"].contains(name),
        other => matches!(other, Stmt::Comment(_) | Stmt::Tail(_)),
    };
    let mut arithmetic = base[head..].to_vec();
    let mut at_start = Specialiser::new(precision, &[]);
    at_start.bind("t", Expr::Number(0.0));
    let starts_smoothly = at_start.evaluate(&arithmetic)?.abs() < 1e-9;
    if !arithmetic.iter().all(is_plain) || outer.len() > 1 && !starts_smoothly {
        return None;
    }
    rename(&mut arithmetic, "t", "u");
    let Some(Stmt::Tail(result)) = arithmetic.pop() else {
        return None;
    };
    let (mut merged, mut calls) = (base[..head].to_vec(), 0);
    for statement in outer {
        let mut statement = [statement];
        visit(&mut statement, &mut |expr| {
            if let Expr::Formula(called, arguments) = expr
                && *called == name
            {
                if arguments[0] != Expr::Local("u") {
                    merged.push(Stmt::Let("u", arguments[0].clone()));
                }
                merged.append(&mut arithmetic);
                (*expr, calls) = (result.clone(), calls + 1);
            }
        });
        merged.extend(statement);
    }
    (calls == 1).then_some(merged)
}
