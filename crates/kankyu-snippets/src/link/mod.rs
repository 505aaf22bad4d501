//! Turns curves into the functions of one file. Helpers and tables are named after the file's main
//! function, so any two snippets can share a project.

mod bezier;
mod helpers;
mod inline;
mod own;

use kankyu::Curve;
use kankyu::blueprint::{self, Blueprint};

use crate::ir::decode::{self, Kind};
use crate::ir::{Expr, Function, Global, Parameter, Program, Stmt, Table, any, visit};
use crate::languages::syntax::Defaults;
use crate::options::{Options, Style};
use crate::print::{ExprPrinter, Scope};
use crate::specialise::Specialiser;

const BEZIER: &str = "cubic_bezier";

/// The formulas that are long enough to be shared by the curves of a file, each with a word for the
/// shared function.
const LONG: [(&str, &str); 2] = [(BEZIER, "bezier"), ("shake", "noise")];

/// The formula that gives the same values as `name` and specialises best.
fn respelled(name: &str) -> &str {
    match name {
        "bounce_out" => "bounce_by_arcs",
        _ => name,
    }
}

pub(crate) struct Linker {
    pub expr_printer: ExprPrinter,
    pub scope: Scope,
    pub program: Program,
    /// Whether each curve needs a function that takes `t` alone, even where defaults would do.
    pub passes_functions: bool,
    pub style: Style,
    /// What the names of shared helpers start with.
    home: String,
    /// The long formulas that more than one of its curves has.
    shared: Vec<&'static str>,
}

impl Linker {
    /// For a file that will hold these distinct `curves`.
    pub fn new(expr_printer: ExprPrinter, options: &Options, home: &str, curves: &[Curve]) -> Self {
        let is_shared = |name: &&str| {
            let has = |curve: &&Curve| blueprint::of(curve).formula == *name;
            curves.iter().filter(has).count() > 1
        };
        Self {
            expr_printer,
            scope: Scope::of(expr_printer.syntax, options),
            program: Program::default(),
            passes_functions: false,
            style: options.style,
            home: home.into(),
            shared: LONG.iter().map(|long| long.0).filter(is_shared).collect(),
        }
    }

    /// Adds the function `base_name`, which can be called with `t` alone, and returns its final name.
    pub fn curve(&mut self, curve: &Curve, base_name: &str) -> String {
        let mut function = self.instance_of(curve, base_name);
        let has_defaults = self.expr_printer.syntax.functions.defaults != Defaults::None;
        if function.parameters.len() == 1 || has_defaults && !self.passes_functions {
            return self.add(function);
        }
        let (mut body, mut arguments) = (Vec::new(), vec![Expr::Local("t")]);
        for parameter in &mut function.parameters[1..] {
            let value = parameter.default.take();
            body.extend(value.map(|value| Stmt::Const(parameter.name.into(), value)));
            arguments.push(Expr::Constant(parameter.name.into(), f64::NAN));
        }
        let about = std::mem::take(&mut function.about);
        let adjustable = self.scope.function(&format!("{base_name}_with"));
        let name = std::mem::replace(&mut function.name, adjustable);
        body.push(Stmt::Tail(Expr::Call(self.add(function), arguments)));
        self.add(Function::new(name, &about, &["t"], body))
    }

    /// Adds the private function `base_name`, and returns its final name and its arguments after `t`.
    pub fn private_curve(&mut self, curve: &Curve, base_name: &str) -> (String, Vec<Expr>) {
        let mut function = self.instance_of(curve, base_name);
        function.public = false;
        let defaults = function.parameters.iter_mut().map(|p| p.default.take());
        let arguments = defaults.flatten().collect();
        (self.add(function), arguments)
    }

    /// Adds the duration of the function `base_name` as a constant: `seconds`, or else a spring's own.
    pub fn duration(&mut self, curve: &Curve, base_name: &str, seconds: Option<f64>) {
        let natural = curve.natural_seconds();
        let Some(value) = seconds.or(natural) else {
            return;
        };
        self.program.globals.push(Global {
            name: self
                .expr_printer
                .syntax
                .names
                .of_global(base_name, "duration"),
            what: "duration".into(),
            value,
            unit: "seconds",
            about: match natural {
                Some(natural) if natural != value => {
                    format!("The real spring takes {natural} seconds.")
                }
                _ => String::new(),
            },
        });
    }

    pub fn add(&mut self, function: Function) -> String {
        let name = function.name.clone();
        self.program.functions.push(function);
        name
    }

    fn instance_of(&mut self, curve: &Curve, base_name: &str) -> Function {
        if let Some(tree) = blueprint::tree(curve) {
            return self.own_formula(curve, tree, base_name);
        }
        let spring = blueprint::physical_spring(curve).filter(|_| self.style == Style::Adjustable);
        let Blueprint {
            formula,
            arguments,
            bases,
            ..
        } = blueprint::of(curve);
        let mut function = match &spring {
            Some(arguments) => self.instance("physical_spring", arguments, &[], base_name),
            None => self.instance(formula, arguments, &bases, base_name),
        };
        function.about = curve.to_string();
        function
    }

    /// The function for a formula with its arguments and base curves. Those curves are added.
    fn instance(
        &mut self,
        name: &str,
        mut arguments: &[f64],
        bases: &[Blueprint],
        base_name: &str,
    ) -> Function {
        let tuned = self.style == Style::Tuned;
        if let (BEZIER, &[x1, y1, x2, y2]) = (name, arguments)
            && tuned
            && !self.shared.contains(&BEZIER)
            && let Some(steps) = bezier::steps([x1, y1, x2, y2], self.expr_printer.precision)
        {
            let arguments = [x1, y1, x2, y2, steps.into()];
            return self.instance("unguarded_bezier", &arguments, &[], base_name);
        }
        let formula = decode::formula(respelled(name));
        let mut body = formula.body;
        let (mut parameters, mut tables) = (vec![Parameter::float("t")], Vec::new());
        let table_count = formula.parameters.iter().filter(|p| p.kind == Kind::Table);
        let length = arguments.len() / table_count.count().max(1);
        for &decode::Parameter { kind, name: own } in &formula.parameters[1..] {
            let mut take = |count| {
                arguments
                    .split_off(..count)
                    .expect("a blueprint has all its arguments")
            };
            match kind {
                Kind::Number | Kind::Whole => parameters.push(Parameter {
                    name: own,
                    whole: kind == Kind::Whole,
                    default: Some(match kind {
                        Kind::Whole => Expr::Whole(take(1)[0] as u32),
                        _ => Expr::Number(take(1)[0]),
                    }),
                }),
                Kind::Table => {
                    let table = Table {
                        name: self.expr_printer.syntax.names.of_global(base_name, own),
                        values: take(length).to_vec(),
                    };
                    bind_table(&mut body, own, &table);
                    tables.push(table);
                }
                Kind::Curve => {
                    let Blueprint {
                        formula,
                        arguments,
                        bases,
                        ..
                    } = &bases[0];
                    let base =
                        self.instance(formula, arguments, bases, &format!("{base_name}_{own}"));
                    parameters.extend_from_slice(&base.parameters[1..]);
                    self.bind_base(name, &mut body, own, base);
                }
            }
        }
        let mut specialiser = Specialiser::new(self.expr_printer.precision, &tables);
        if let Some(shared) = self.shared.iter().find(|shared| **shared == name) {
            let argument = |parameter: &Parameter| {
                let value = parameter.default.clone().filter(|_| tuned);
                value.unwrap_or(Expr::Local(parameter.name))
            };
            let arguments = parameters.iter().map(argument).collect();
            body = vec![Stmt::Tail(Expr::Formula(shared, arguments))];
        }
        if tuned {
            for parameter in parameters.drain(1..) {
                if let Some(value) = parameter.default {
                    specialiser.bind(parameter.name, value);
                }
            }
        }
        let mut body = specialiser.run(&body);
        tables.retain(|table| {
            let reads = |expr: &Expr| matches!(expr, Expr::Index(name, _) if *name == table.name);
            any(&mut body, &reads)
        });
        self.program.tables.extend(tables);
        Function {
            name: self.scope.function(base_name),
            about: String::new(),
            public: true,
            parameters,
            signature: None,
            body,
        }
    }

    /// Has the `body` of the formula `outer` use `base` wherever it calls its parameter `name`.
    fn bind_base(&mut self, outer: &str, body: &mut Vec<Stmt>, name: &str, mut base: Function) {
        if self.style == Style::Tuned
            && let Some(merged) =
                inline::merged(outer, name, &base.body, self.expr_printer.precision)
        {
            *body = merged;
            return;
        }
        visit(body, &mut |expr| {
            if let Expr::Formula(called, arguments) = expr
                && *called == name
            {
                arguments.extend(base.parameters[1..].iter().map(|p| Expr::Local(p.name)));
                *expr = Expr::Call(base.name.clone(), std::mem::take(arguments));
            }
        });
        base.public = false;
        base.parameters.iter_mut().for_each(|p| p.default = None);
        self.add(base);
    }
}

/// Has `body` read `table` wherever it reads its parameter `name`.
fn bind_table(body: &mut [Stmt], name: &str, table: &Table) {
    visit(body, &mut |expr| match expr {
        Expr::Index(read, _) if read == name => read.clone_from(&table.name),
        Expr::Length(read, _) if read == name => {
            *expr = Expr::Length(table.name.clone(), table.values.len());
        }
        _ => {}
    });
}
