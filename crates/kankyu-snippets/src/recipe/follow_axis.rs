//! A follower's step, written out for each axis that it moves.

use kankyu::recipes::script::FollowAxis;

use super::writer::Writer;
use crate::follow;
use crate::ir::{Expr, Stmt, any, rename, visit};

/// The step with its local `x` renamed, as that would hide the recipe's own `x`.
fn without_x(mut step: Vec<Stmt>) -> Vec<Stmt> {
    rename(&mut step, "x", "u");
    for statement in &mut step {
        match statement {
            Stmt::Let(name @ "x", _) => *name = "u",
            Stmt::Comment(text) => *text = text.replace("(x)", "(u)"),
            _ => {}
        }
    }
    step
}

impl Writer<'_> {
    /// The statements of one frame. What the axes have in common is worked out once.
    pub fn chases(&self) -> Vec<Stmt> {
        let Some(follower) = self.recipe.follower() else {
            return Vec::new();
        };
        let mut own = vec!["position", "velocity", "target"];
        let mut shared = vec![Stmt::Comment(follower.to_string())];
        let (mut for_each, mut pending) = (Vec::new(), Vec::new());
        for statement in without_x(follow::body(follower, self.expr_printer.precision)) {
            pending.push(statement.clone());
            let is_own = |expr: &Expr| matches!(expr, Expr::Local(name) if own.contains(name));
            match statement {
                Stmt::Comment(_) => {}
                _ if !any(&mut pending, &is_own) => shared.append(&mut pending),
                Stmt::Let(name, _) => {
                    own.push(name);
                    for_each.append(&mut pending);
                }
                _ => for_each.append(&mut pending),
            }
        }
        for chase in self.script.chases {
            let mut block = for_each.clone();
            visit(&mut block, &mut |expr| match expr {
                Expr::Local(name) if own.contains(name) => *expr = self.on_axis(name, chase),
                _ => {}
            });
            shared.extend(self.assigned(block, chase));
            for_each.retain(|statement| !matches!(statement, Stmt::Comment(_)));
        }
        shared
    }

    /// One of the step's variables: a field, or a local that ends as the fields do, in `_x` or `_y`.
    fn on_axis(&self, name: &str, chase: &FollowAxis) -> Expr {
        match name {
            "position" => self.named(chase.position),
            "velocity" => self.named(chase.velocity),
            "target" => self.named(chase.target),
            _ => {
                let axis = chase.position.rsplit('_').next().unwrap_or_default();
                Expr::Spelled(
                    (self.expr_printer.syntax.names).of_variable(&format!("{name}_{axis}")),
                )
            }
        }
    }

    /// The block with its results stored on this axis.
    fn assigned(&self, block: Vec<Stmt>, chase: &FollowAxis) -> Vec<Stmt> {
        let expr_printer = self.expr_printer;
        let store = |statement| match statement {
            Stmt::Let(name, value) => {
                let [name, value] =
                    [self.on_axis(name, chase), value].map(|it| expr_printer.expr(&it));
                let binding = expr_printer.syntax.variables.fixed;
                Stmt::Spelled(binding.fill(expr_printer.float(), &name, &value))
            }
            Stmt::Assign("velocity", operator, value) => self.set(chase.velocity, operator, &value),
            Stmt::Assign(_, operator, value) => self.set(chase.position, operator, &value),
            Stmt::Tail(Expr::Binary("+", sides)) if sides[0] == self.named(chase.position) => {
                self.set(chase.position, "+=", &sides[1])
            }
            Stmt::Tail(value) => self.set(chase.position, "=", &value),
            Stmt::If(condition, then, otherwise) => {
                let [then, otherwise] = [then, otherwise].map(|it| self.assigned(it, chase));
                Stmt::If(condition, then, otherwise)
            }
            other => other,
        };
        block.into_iter().map(store).collect()
    }
}
