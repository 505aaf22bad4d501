//! Turns a recipe's formulas into statements of one language.

use kankyu::recipes::script::{Script, same_name};
use kankyu::recipes::steps::{self, Step, Term};
use kankyu::recipes::{Recipe, Unit};

use super::dialects::Dialect;
use crate::ir::{Expr, Stmt};
use crate::options::Options;
use crate::print::ExprPrinter;
use crate::text::case::snake;

/// Indexes the pairs of a [`Dialect`].
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Access {
    Public,
    Private,
}

pub(super) struct Writer<'a> {
    pub recipe: &'a Recipe,
    pub script: &'static Script,
    pub expr_printer: ExprPrinter,
    pub dialect: &'static Dialect,
    /// The function for each track that holds a curve.
    calls: &'a [String],
}

impl<'a> Writer<'a> {
    pub fn new(recipe: &'a Recipe, options: &Options, calls: &'a [String]) -> Option<Self> {
        Some(Self {
            recipe,
            script: recipe.script(),
            expr_printer: options.expr_printer(),
            dialect: Dialect::of(options.language)?,
            calls,
        })
    }

    pub fn field_name(&self, name: &str, access: Access) -> String {
        let cased = self.dialect.field_cases[access as usize].apply(&snake(name));
        let template = self.dialect.field_names[access as usize];
        self.expr_printer
            .float()
            .fill(template, &[("name", &cased)])
    }

    pub fn method_name(&self, name: &str, access: Access) -> String {
        let cased = self.dialect.method_case.apply(name);
        let template = self.dialect.method_names[access as usize];
        self.expr_printer
            .float()
            .fill(template, &[("name", &cased)])
    }

    /// Whether the type has this field of the recipe's state. Damping keeps no velocity.
    pub fn keeps(&self, field: &str) -> bool {
        let is_velocity = self.script.chases.iter().any(|it| it.velocity == field);
        !is_velocity
            || self
                .recipe
                .follower()
                .is_some_and(|it| it.rates().is_some())
    }

    pub fn statements(&self, text: &'static str) -> Vec<Stmt> {
        let steps = steps::read(text);
        steps.iter().filter_map(|it| self.statement(it)).collect()
    }

    fn statement(&self, step: &Step) -> Option<Stmt> {
        Some(match step {
            Step::Comment(text) => Stmt::Comment((*text).into()),
            Step::Let(name, term) => Stmt::Let(name, self.expr(term)),
            Step::Set(field, ..) if !self.keeps(field) => return None,
            Step::Set(field, operator, term) => self.set(field, operator, &self.expr(term)),
            Step::If(condition, then, None) if let Step::Give(early) = &**then => {
                let result = Stmt::Return(self.expr(early));
                Stmt::If(self.expr(condition), vec![result], Vec::new())
            }
            Step::If(condition, then, otherwise) => Stmt::If(
                self.expr(condition),
                Vec::from_iter(self.statement(then)),
                Vec::from_iter(otherwise.as_ref().and_then(|step| self.statement(step))),
            ),
            Step::Return => Stmt::Spelled(self.dialect.leave.into()),
            Step::Give(term) => Stmt::Tail(self.expr(term)),
        })
    }

    pub fn set(&self, field: &'static str, operator: &str, value: &Expr) -> Stmt {
        let (expr_printer, assign) = (self.expr_printer, self.expr_printer.syntax.variables.assign);
        let [name, value] = [&self.named(field), value].map(|it| expr_printer.expr(it));
        Stmt::Spelled(assign.fill(expr_printer.float(), &name, operator, &value))
    }

    pub fn expr(&self, term: &Term) -> Expr {
        match term {
            Term::Number(number) => Expr::Number(*number),
            Term::Flag(flag) => Expr::Spelled(flag.to_string()),
            Term::Name(name) => self.named(name),
            Term::Not(flag) => Expr::Spelled(
                [self.dialect.not, &self.expr_printer.expr(&self.expr(flag))].concat(),
            ),
            Term::Negate(inner) => self.expr(inner).negated(),
            // It binds more loosely than the comparisons that it joins, so needs no parentheses.
            Term::Binary("&&", sides) => {
                let [left, right] = sides
                    .each_ref()
                    .map(|it| self.expr_printer.expr(&self.expr(it)));
                Expr::Spelled(format!("{left} {} {right}", self.dialect.and))
            }
            Term::Binary(operator, sides) => {
                let operator = match *operator {
                    "==" => self.dialect.equals,
                    other => other,
                };
                self.expr(&sides[0]).op(operator, self.expr(&sides[1]))
            }
            Term::Call(name, arguments) => self.call(name, arguments),
        }
    }

    fn call(&self, name: &'static str, terms: &[Term]) -> Expr {
        // An indexed value is only ever read at the caller's own index.
        if let Some(method) = self.value(name) {
            return Expr::Call(method, vec![Expr::Local("index")]);
        }
        let arguments: Vec<Expr> = terms.iter().map(|term| self.expr(term)).collect();
        let tracks = self.recipe.tracks().filter(|it| it.1.curve().is_some());
        let mut functions = tracks.zip(self.calls);
        match (
            functions.find(|it| same_name(it.0.0.name, name)),
            &arguments[..],
        ) {
            (Some((_, function)), _) => Expr::Call(function.clone(), arguments),
            (None, [from, to, share]) if name == "mix" => {
                let travel = to.clone().op("-", from.clone());
                from.clone().op("+", travel.op("*", share.clone()))
            }
            (None, _) => Expr::Maths(name, arguments),
        }
    }

    /// The method for `name`, as the type's own methods spell it, if that is a value.
    fn value(&self, name: &str) -> Option<String> {
        let groups = [
            (self.script.values, Access::Public),
            (self.script.helpers, Access::Private),
        ];
        let (_, access) = groups
            .into_iter()
            .find(|group| group.0.iter().any(|value| value.name == name))?;
        Some([self.dialect.this, &self.method_name(name, access)].concat())
    }

    /// Reads a slider, a field, a value or a local.
    pub fn named(&self, name: &'static str) -> Expr {
        let field = |access| [self.dialect.this, &self.field_name(name, access)].concat();
        let as_float = |whole: &str| {
            Expr::Spelled(
                self.expr_printer
                    .float()
                    .fill(self.dialect.to_float, &[("value", whole)]),
            )
        };
        let mut sliders = self.script.sliders.iter();
        if let Some(slider) = sliders.find(|slider| same_name(slider.name, name)) {
            match slider.unit {
                Unit::Count => as_float(&field(Access::Public)),
                _ => Expr::Spelled(field(Access::Public)),
            }
        } else if self.script.state.iter().any(|it| it.name == name) {
            Expr::Spelled(field(Access::Private))
        } else if let Some(method) = self.value(name) {
            match self.dialect.property {
                Some(_) => Expr::Spelled(method),
                None => Expr::Call(method, Vec::new()),
            }
        } else if name == "index" {
            as_float(name)
        } else {
            Expr::Local(name)
        }
    }
}
