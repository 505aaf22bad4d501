//! Removes what a function does not need.

use crate::ir::{Expr, Stmt, any, assigns, rename};

/// Drops unused declarations with their comments, and branches that change nothing.
pub(crate) fn prune(block: &mut Vec<Stmt>) {
    // From the end, so that what only unused declarations use is unused too.
    let mut at = block.len();
    while at > 0 {
        at -= 1;
        let has_other_branch = block[..at].iter().any(|s| matches!(s, Stmt::If(..)));
        let Some((statement, later)) = block[at..].split_first_mut() else {
            continue;
        };
        if let Stmt::Var(name, value) = statement
            && !assigns(later, name)
        {
            *statement = Stmt::Let(name, value.clone());
        }
        let needed = match statement {
            Stmt::Const(name, _) => any(
                later,
                &|expr| matches!(expr, Expr::Constant(used, _) if used == name),
            ),
            Stmt::Let(name, value) => match later {
                [Stmt::Return(result) | Stmt::Tail(result)] if *result == Expr::Local(name) => {
                    *result = value.clone();
                    false
                }
                [Stmt::Return(_) | Stmt::Tail(_)] if let Expr::Local(same) = value => {
                    rename(later, name, same);
                    false
                }
                _ => any(later, &|expr| *expr == Expr::Local(name)),
            },
            Stmt::If(condition, then, otherwise) => {
                prune(then);
                prune(otherwise);
                // The only branch stays, so that the function still uses its parameter.
                let is_only = !has_other_branch && later.len() == 1;
                is_only || !otherwise.is_empty() || !is_covered(condition, then, &later[..])
            }
            Stmt::For(_, _, body) => {
                prune(body);
                true
            }
            _ => true,
        };
        if !needed {
            block.remove(at);
            while at > 0 && matches!(block[at - 1], Stmt::Comment(_)) {
                at -= 1;
                block.remove(at);
            }
        }
    }
}

/// The number that a block returns, if that is all it does.
fn constant_result(block: &[Stmt]) -> Option<f64> {
    match block {
        [Stmt::Comment(_), rest @ ..] => constant_result(rest),
        [Stmt::Return(Expr::Number(result)) | Stmt::Tail(Expr::Number(result))] => Some(*result),
        _ => None,
    }
}

/// Whether the statements after a branch return the same number whenever it would.
fn is_covered(condition: &Expr, then: &[Stmt], later: &[Stmt]) -> bool {
    let next = match (condition, later.first()) {
        (Expr::Binary("<", own), Some(Stmt::If(Expr::Binary("<", other), next, _))) => {
            match (&own[1], &other[1]) {
                (Expr::Number(low), Expr::Number(high)) if own[0] == other[0] && low <= high => {
                    next
                }
                _ => later,
            }
        }
        _ => later,
    };
    constant_result(then).is_some() && constant_result(then) == constant_result(next)
}
