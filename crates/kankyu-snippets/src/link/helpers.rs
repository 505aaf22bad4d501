//! Adds the formulas that a file's functions still call, each once.

use super::{BEZIER, LONG, Linker};
use crate::ir::decode::{self, Kind};
use crate::ir::{Expr, Function, Parameter, Program, Stmt, visit};
use crate::specialise::{Specialiser, literal, prune};

/// Adds the formulas that the block calls to `names`, each once.
fn add_called(block: &mut [Stmt], names: &mut Vec<&'static str>) {
    visit(block, &mut |expr| {
        if let Expr::Formula(name, _) = expr
            && !names.contains(name)
        {
            names.push(*name);
        }
    });
}

/// Whether one formula calls another, directly or through others.
fn reaches(caller: &str, name: &str) -> bool {
    let mut callees = Vec::new();
    add_called(&mut decode::formula(caller).body, &mut callees);
    callees
        .iter()
        .any(|callee| *callee == name || reaches(callee, name))
}

impl Linker {
    /// The whole program. A helper's parameter is a constant if every call passes one value.
    pub fn finish(&mut self) -> Program {
        loop {
            let mut wanted = Vec::new();
            for function in &mut self.program.functions {
                add_called(&mut function.body, &mut wanted);
            }
            // Callers come first, so that all the calls to a helper are known when it is added.
            let is_ready = |name: &&&str| !wanted.iter().any(|other| reaches(other, name));
            match wanted.iter().find(is_ready) {
                Some(name) => self.add_helper(name),
                None => return std::mem::take(&mut self.program),
            }
        }
    }

    /// Shows `visitor` each call to the formula `name`.
    fn visit_calls(&mut self, name: &str, visitor: &mut dyn FnMut(&mut Expr)) {
        for function in &mut self.program.functions {
            visit(&mut function.body, &mut |expr| {
                if matches!(expr, Expr::Formula(called, _) if *called == name) {
                    visitor(expr);
                }
            });
        }
    }

    fn add_helper(&mut self, name: &str) {
        let formula = decode::formula(name);
        let mut agreed: Vec<Option<Expr>> = Vec::new();
        self.visit_calls(name, &mut |call| {
            let values = call.children().iter().map(literal);
            agreed = if agreed.is_empty() {
                values.collect()
            } else {
                let pairs = values.zip(&agreed);
                pairs
                    .map(|(new, old)| new.filter(|new| Some(new) == old.as_ref()))
                    .collect()
            };
        });
        // The shared Bézier keeps the four handles that everyone knows it by.
        if name == BEZIER {
            agreed.fill(None);
        }
        let mut specialiser = Specialiser::new(self.expr_printer.precision, &[]);
        let mut parameters = Vec::new();
        for (parameter, value) in formula.parameters.iter().zip(&agreed) {
            match value {
                Some(value) => specialiser.bind(parameter.name, value.clone()),
                None => parameters.push(Parameter {
                    whole: parameter.kind == Kind::Whole,
                    ..Parameter::float(parameter.name)
                }),
            }
        }
        let long = LONG.iter().find(|long| long.0 == name);
        let words = long.map_or(name, |long| long.1);
        let base_name = format!("{}_{words}", self.home);
        let function = self.scope.function(base_name.trim_start_matches('_'));
        self.visit_calls(name, &mut |call| {
            let arguments = call.children().iter().zip(&agreed);
            let passed = arguments.filter(|(_, value)| value.is_none());
            *call = Expr::Call(
                function.clone(),
                passed.map(|pair| pair.0.clone()).collect(),
            );
        });
        for caller in &mut self.program.functions {
            prune(&mut caller.body);
        }
        let helper = Function {
            name: function,
            about: formula.about,
            public: false,
            parameters,
            signature: None,
            body: specialiser.run(&formula.body),
        };
        self.program.functions.insert(0, helper);
    }
}
