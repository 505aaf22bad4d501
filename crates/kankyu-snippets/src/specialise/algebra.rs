//! The values of constant expressions, and the identities that shorten others.

use std::f64::consts::{FRAC_PI_2, PI};

use crate::ir::Expr;

/// The value of an expression that has no variable in it. A comparison gives 1 or 0.
pub(crate) fn value(expr: &Expr) -> Option<f64> {
    Some(match expr {
        Expr::Number(number) | Expr::Constant(_, number) => *number,
        Expr::Whole(whole) => f64::from(*whole),
        Expr::Pi => PI,
        Expr::Negate(inner) => -value(inner)?,
        Expr::Binary(operator, sides) => {
            let (x, y) = (value(&sides[0])?, value(&sides[1])?);
            match *operator {
                "+" => x + y,
                "-" => x - y,
                "*" => x * y,
                "/" => x / y,
                "<" => f64::from(x < y),
                "<=" => f64::from(x <= y),
                ">" => f64::from(x > y),
                ">=" => f64::from(x >= y),
                _ => return None,
            }
        }
        Expr::Maths(name, arguments) => {
            let argument = |index| value(arguments.get(index)?);
            let x = argument(0)?;
            match *name {
                "abs" => x.abs(),
                "asin" => x.asin(),
                "clamp" => x.max(argument(1)?).min(argument(2)?),
                "cos" => x.cos(),
                "exp" => x.exp(),
                "exp2" => x.exp2(),
                "floor" => x.floor(),
                "max" => x.max(argument(1)?),
                "min" => x.min(argument(1)?),
                "powf" => x.powf(argument(1)?),
                "sin" => x.sin(),
                "sqrt" => x.sqrt(),
                "tanh" => x.tanh(),
                _ => return None,
            }
        }
        _ => return None,
    })
}

fn is(expr: &Expr, number: f64) -> bool {
    value(expr) == Some(number)
}

/// Whether it is 0 whatever its variables are, given that they are finite.
fn vanishes(expr: &Expr) -> bool {
    match expr {
        Expr::Binary("*", sides) => sides.iter().any(vanishes),
        Expr::Binary("/", sides) => vanishes(&sides[0]),
        _ => is(expr, 0.0),
    }
}

/// A shorter expression with the same value, by one rule at the top of `expr`.
pub(super) fn shorter(expr: &Expr) -> Option<Expr> {
    match expr {
        Expr::Binary(operator, sides) => shorter_operation(operator, &sides[0], &sides[1]),
        Expr::Negate(inner) if matches!(**inner, Expr::Negate(_)) => Some(inner.clone().negated()),
        Expr::Maths(name, arguments) => match (*name, &arguments[..]) {
            ("powf", [base, power]) if is(power, 1.0) => Some(base.clone()),
            // A sine that is a quarter turn early or late is a cosine.
            ("sin", [Expr::Binary(sign @ ("+" | "-"), sides)]) => {
                let shift = value(&sides[1]).filter(|shift| shift.abs() == FRAC_PI_2)?;
                let cosine = Expr::Maths("cos", vec![sides[0].clone()]);
                let leads = (shift > 0.0) == (*sign == "+");
                Some(if leads { cosine } else { cosine.negated() })
            }
            // Rust calls no method on a bare literal.
            ("min" | "max", [first @ Expr::Number(_), second]) if value(second).is_none() => {
                Some(Expr::Maths(name, vec![second.clone(), first.clone()]))
            }
            _ => None,
        },
        _ => None,
    }
}

fn shorter_operation(operator: &str, left: &Expr, right: &Expr) -> Option<Expr> {
    let opposite = if operator == "+" { "-" } else { "+" };
    Some(match (operator, right) {
        ("+" | "-", _) if vanishes(right) => left.clone(),
        ("+", _) if vanishes(left) => right.clone(),
        ("-", _) if vanishes(left) => right.clone().negated(),
        ("*" | "/", _) if is(right, 1.0) => left.clone(),
        ("*", _) if is(left, 1.0) => right.clone(),
        ("*", _) if *left == Expr::Number(0.0) => left.clone(),
        ("*", _) if *left == Expr::Number(-1.0) => right.clone().negated(),
        ("*", Expr::Negate(inner)) => left.clone().op("*", *inner.clone()).negated(),
        ("+" | "-", Expr::Number(..0.0) | Expr::Negate(_)) => {
            left.clone().op(opposite, right.clone().negated())
        }
        ("+" | "-", Expr::Binary("*" | "/", _))
            if matches!(factors(right)[0].1, Expr::Number(..0.0) | Expr::Negate(_)) =>
        {
            let mut factors = factors(right);
            let first = factors.remove(0).1.negated();
            left.clone().op(opposite, product(first, factors))
        }
        ("-", Expr::Binary(inner @ ("+" | "-"), sides)) if sides[0] == *left => match *inner {
            "+" => sides[1].clone().negated(),
            _ => sides[1].clone(),
        },
        _ => return None,
    })
}

/// The factors of a product, each with the operator before it: `*` or `/`.
pub(super) fn factors(expr: &Expr) -> Vec<(&'static str, Expr)> {
    match expr {
        Expr::Binary(operator @ ("*" | "/"), sides) => {
            let mut factors = factors(&sides[0]);
            factors.push((operator, sides[1].clone()));
            factors
        }
        _ => vec![("*", expr.clone())],
    }
}

/// The opposite of [`factors`].
pub(super) fn product(first: Expr, others: Vec<(&'static str, Expr)>) -> Expr {
    let join = |product: Expr, (operator, factor)| product.op(operator, factor);
    others.into_iter().fold(first, join)
}
