//! Turns a curve's blueprint into functions of `t` alone. Parameters become local constants, and
//! helpers and tables are named after the function, so any two snippets can share a project.

use kankyu::Curve;
use kankyu::blueprint::{self, Blueprint};

use crate::decode;
use crate::syntax::Syntax;
use crate::tree::{Expr, Function, Program, Stmt, Table, visit};

pub(crate) struct Linker {
    pub syntax: &'static Syntax,
    pub program: Program,
}

impl Linker {
    pub fn new(syntax: &'static Syntax) -> Self {
        Self {
            syntax,
            program: Program::default(),
        }
    }

    /// Adds the function `stem` for this curve, after its helpers, and returns its final name.
    pub fn curve(&mut self, curve: &Curve, stem: &str, about: String, public: bool) -> String {
        let mut function = self.instance(&blueprint::of(curve), stem);
        (function.about, function.public) = (about, public);
        self.add(function)
    }

    pub fn add(&mut self, function: Function) -> String {
        let name = function.name.clone();
        self.program.functions.push(function);
        name
    }

    fn instance(&mut self, blueprint: &Blueprint, stem: &str) -> Function {
        let formula = decode::formula(blueprint.formula);
        let parameters = &formula.parameters[1..];
        let tables = parameters.iter().filter(|p| p.0 == "table").count();
        let length = blueprint.arguments.len() / tables.max(1);
        let (mut arguments, mut bases) = (blueprint.arguments, blueprint.bases.iter());
        let (mut body, mut curves) = (Vec::new(), Vec::new());
        for &(kind, name) in parameters {
            let mut take = |count| {
                arguments
                    .split_off(..count)
                    .expect("a blueprint has all its arguments")
            };
            match kind {
                "number" => body.push(Stmt::Const(name, Expr::Number(take(1)[0]))),
                "whole" => body.push(Stmt::Const(name, Expr::Whole(take(1)[0] as u32))),
                "table" => self.program.tables.push(Table {
                    name: self.syntax.table_name(stem, name),
                    values: take(length).to_vec(),
                }),
                _ => {
                    let base = bases.next().expect("a blueprint has all its bases");
                    let function = self.instance(base, &format!("{stem}_{name}"));
                    curves.push((name, self.add(function)));
                }
            }
        }
        body.extend(formula.body);
        visit(&mut body, &mut |expr| match expr {
            Expr::Local(name) if parameters.iter().any(|p| p.1 == *name) => {
                *expr = Expr::Constant(name)
            }
            Expr::Index(table, _) => *table = self.syntax.table_name(stem, table),
            Expr::Length(table, _) => {
                *expr = Expr::Length(self.syntax.table_name(stem, table), length)
            }
            Expr::Call(name, _) => {
                *name = match curves.iter().find(|curve| curve.0 == name) {
                    Some(curve) => curve.1.clone(),
                    None => self.helper(name, stem),
                }
            }
            _ => {}
        });
        Function {
            name: self.syntax.function_name(stem),
            about: formula.about,
            public: false,
            parameters: vec!["t"],
            body,
        }
    }

    /// Adds a sibling formula once, with its parameters as they are, and returns its final name.
    fn helper(&mut self, formula: &str, stem: &str) -> String {
        let name = self.syntax.function_name(&format!("{stem}_{formula}"));
        if self.program.functions.iter().any(|f| f.name == name) {
            return name;
        }
        let decode::Formula {
            about,
            parameters,
            mut body,
        } = decode::formula(formula);
        visit(&mut body, &mut |expr| {
            if let Expr::Call(name, _) = expr {
                *name = self.helper(name, stem);
            }
        });
        let parameters = parameters.iter().map(|p| p.1).collect();
        self.add(Function {
            name,
            about,
            public: false,
            parameters,
            body,
        })
    }
}
