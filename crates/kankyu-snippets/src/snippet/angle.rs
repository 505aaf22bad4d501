//! The shortest way round, for code that turns.

use std::f64::consts::TAU;

use crate::ir::{Expr, Function, Stmt, decode, rename, visit};
use crate::link::Linker;
use crate::specialise::Specialiser;

/// Writes the variable `wrap` with π, if it is a turn in radians.
pub(crate) fn spell_radians(block: &mut [Stmt], wrap: f64) {
    visit(block, &mut |expr| {
        if wrap == TAU && *expr == Expr::Local("wrap") {
            *expr = Expr::Number(2.0).op("*", Expr::Pi);
        }
    });
}

impl Linker {
    /// Adds the function that gives a mover the goal which is the shortest way round.
    pub(crate) fn nearest_goal(&mut self, base_name: &str, wrap: f64) {
        let mut body = decode::formula("nearest_angle").body;
        rename(&mut body, "position", "current");
        rename(&mut body, "target", "goal");
        spell_radians(&mut body, wrap);
        let mut specialiser = Specialiser::new(self.expr_printer.precision, &[]);
        specialiser.bind("wrap", Expr::Number(wrap));
        let name = self.scope.function(&format!("{base_name}_nearest"));
        let about = "To turn the shortest way, move to this in place of `goal`.";
        self.add(Function::new(
            name,
            about,
            &["current", "goal"],
            specialiser.run(&body),
        ));
    }
}
