//! Changes the names of a program's functions, tables and constants.

use super::Writer;
use crate::ir::{Expr, Program, visit};

/// The names that it declares, each with whether it is public.
pub(super) fn declared(program: &Program) -> Vec<(String, bool)> {
    let functions = program.functions.iter().map(|f| (f.name.clone(), f.public));
    let globals = program.globals.iter().map(|g| (g.name.clone(), true));
    let tables = program.tables.iter().map(|t| (t.name.clone(), false));
    functions.chain(globals).chain(tables).collect()
}

/// Shows `change` each such name, where it is declared and where it is used.
pub(super) fn each_name(program: &mut Program, change: &dyn Fn(&mut String)) {
    program.globals.iter_mut().for_each(|g| change(&mut g.name));
    program.tables.iter_mut().for_each(|t| change(&mut t.name));
    for function in &mut program.functions {
        change(&mut function.name);
        visit(&mut function.body, &mut |expr| match expr {
            Expr::Call(name, _)
            | Expr::Global(name)
            | Expr::Index(name, _)
            | Expr::Length(name, _) => change(name),
            _ => {}
        });
    }
}

impl Program {
    pub(super) fn append(&mut self, mut other: Self) {
        self.globals.append(&mut other.globals);
        self.tables.append(&mut other.tables);
        self.functions.append(&mut other.functions);
    }
}

impl Writer {
    /// Takes what the linker has made since the last call. The name `main` is already its own. Any
    /// other gets a number if the file has it elsewhere.
    pub(super) fn take_linked(&mut self, main: &str) -> Program {
        let mut program = std::mem::take(&mut self.linker.program);
        let mut changes = Vec::new();
        for (old, _) in declared(&program).into_iter().filter(|name| name.0 != main) {
            let joint = if old.contains('_') { "_" } else { "" };
            let new = self.taken.numbered(&old, joint, &|name| vec![name.into()]);
            if new != old {
                changes.push((old, new));
            }
        }
        each_name(&mut program, &|name| {
            if let Some((_, new)) = changes.iter().find(|change| change.0 == *name) {
                name.clone_from(new);
            }
        });
        program
    }
}
