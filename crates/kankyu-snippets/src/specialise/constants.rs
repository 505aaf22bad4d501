//! Names the values that are worked out beforehand.

use super::Specialiser;
use super::algebra::{factors, product, value};
use crate::ir::{Expr, Stmt};

fn is_named(expr: &Expr) -> bool {
    matches!(expr, Expr::Constant(..))
}

/// A name that tells how a small expression is made, such as `inverse_rate`.
fn telling_name(expr: &Expr) -> Option<String> {
    use Expr::{Constant, Number};
    let Expr::Binary(operator, sides) = expr else {
        return None;
    };
    Some(match (*operator, &sides[0], &sides[1]) {
        ("/", Number(1.0), Constant(name, _)) => format!("inverse_{name}"),
        ("+", Constant(name, _), Number(1.0)) => format!("{name}_plus_one"),
        ("-", Constant(name, _), Number(1.0)) => format!("{name}_less_one"),
        ("-", Constant(first, _), Constant(second, _)) => format!("{first}_less_{second}"),
        _ => return None,
    })
}

impl Specialiser<'_> {
    /// Declares a constant once. If its name already has another value, this gives a literal.
    pub(super) fn constant(&mut self, name: &str, value: f64, comments: &[Stmt]) -> Expr {
        let declaration = Stmt::Const(name.into(), Expr::Number(value));
        let namesake = |other: &&Stmt| matches!(other, Stmt::Const(taken, _) if taken == name);
        match self.constants.iter().find(namesake) {
            Some(other) if *other != declaration => return Expr::Number(value),
            Some(_) => {}
            None => {
                self.constants.extend_from_slice(comments);
                self.constants.push(declaration);
            }
        }
        Expr::Constant(name.into(), value)
    }

    /// Replaces each largest constant part of `expr` with a name or a literal. One that has no
    /// better name is named for its `role` in the variable `owner`.
    pub(super) fn name_constant_parts(&mut self, expr: &mut Expr, owner: &str, role: &str) {
        if let Some(number) = value(expr) {
            let is_term = match expr {
                Expr::Negate(inner) => is_named(inner),
                _ => expr.children().is_empty(),
            };
            if is_term {
                return;
            } else if expr.any(&is_named) {
                let name = telling_name(expr).unwrap_or_else(|| match owner {
                    "" => role.into(),
                    _ => format!("{owner}_{role}"),
                });
                *expr = self.constant(&name, number, &[]);
            } else if !expr.any(&|part| *part == Expr::Pi) {
                *expr = super::literal(expr).unwrap_or(Expr::Number(number));
            }
            return;
        }
        self.gather_factors(expr, owner);
        let role = match expr {
            Expr::Binary("/", _) => "divisor",
            Expr::Binary("*", _) => "scale",
            _ => "term",
        };
        for child in expr.children() {
            self.name_constant_parts(child, owner, role);
        }
    }

    /// Makes one constant of the known factors of a product, if there are several.
    fn gather_factors(&mut self, expr: &mut Expr, owner: &str) {
        let (mut known, mut count, mut others) = (Expr::Number(1.0), 0, Vec::new());
        for (operator, factor) in factors(expr) {
            if value(&factor).is_some() {
                (known, count) = (known.op(operator, factor), count + 1);
            } else {
                others.push((operator, factor));
            }
        }
        let has_pi = known.any(&|part| *part == Expr::Pi);
        if count < 2 || has_pi && !known.any(&is_named) {
            return;
        }
        if has_pi {
            self.name_constant_parts(&mut known, "", "frequency");
        } else {
            self.name_constant_parts(&mut known, owner, "scale");
        }
        let is_one = value(&known) == Some(1.0) && others[0].0 == "*";
        let first = if is_one { others.remove(0).1 } else { known };
        *expr = product(first, others);
    }
}
