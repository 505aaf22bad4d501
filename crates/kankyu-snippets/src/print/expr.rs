//! Prints expressions.

use crate::ir::{Expr, Precision};
use crate::languages::csharp;
use crate::languages::patterns::Float;
use crate::languages::syntax::{Maths, Syntax};
use crate::options::{CSharpMaths, Options};

/// A language, with the choices that change how it spells an expression.
#[derive(Clone, Copy)]
pub(crate) struct ExprPrinter {
    pub syntax: &'static Syntax,
    pub maths: &'static Maths,
    pub precision: Precision,
}

/// How tightly a single term binds.
const TERM: u8 = 4;

fn binding(expr: &Expr) -> u8 {
    match expr {
        Expr::Binary("*" | "/", _) => 2,
        Expr::Binary("+" | "-", _) => 1,
        Expr::Binary(..) => 0,
        Expr::Negate(_) | Expr::Number(..0.0) => 3,
        _ => TERM,
    }
}

/// The `text` of `expr`, in parentheses if it binds less tightly than `least_binding`.
fn bound(text: String, expr: &Expr, least_binding: u8) -> String {
    if binding(expr) < least_binding {
        format!("({text})")
    } else {
        text
    }
}

impl Options {
    pub(crate) fn expr_printer(&self) -> ExprPrinter {
        let precision = self.language.only_precision().unwrap_or(self.precision);
        let syntax = self.language.syntax();
        let chosen = self.maths.filter(|_| std::ptr::eq(syntax, &csharp::CSHARP));
        ExprPrinter {
            syntax,
            maths: match (chosen, precision) {
                (Some(CSharpMaths::Unity), Precision::Single) => &csharp::UNITY,
                (Some(CSharpMaths::DotNet), Precision::Single) => &csharp::CURRENT_SINGLE,
                (Some(CSharpMaths::DotNet), Precision::Double) => &csharp::CURRENT_DOUBLE,
                _ => syntax.maths,
            },
            precision,
        }
    }
}

impl ExprPrinter {
    fn single(self) -> bool {
        self.precision == Precision::Single
    }

    pub fn float(self) -> Float {
        if self.single() {
            self.syntax.floats.single
        } else {
            self.syntax.floats.double
        }
    }

    /// The shortest literal that reads back as the same float.
    pub fn number(self, value: f64) -> String {
        self.digits(value) + self.float().suffix
    }

    /// The same without a suffix.
    pub fn digits(self, value: f64) -> String {
        // Compilers warn of a literal that underflows.
        let value = if value.abs() < 1e-30 { 0.0 } else { value };
        let mut text = if self.single() {
            (value as f32).to_string()
        } else {
            value.to_string()
        };
        if self.float().needs_point && !text.contains('.') {
            text += ".0";
        }
        text
    }

    /// The name of a function's constant.
    pub fn constant(self, name: &str) -> String {
        self.expr(&Expr::Constant(name.into(), f64::NAN))
    }

    /// What starts the declaration of `name` outside any function. A table's field has nothing.
    pub fn local(self, name: &str) -> &'static str {
        match name.contains('.') {
            true => "",
            false => self.syntax.globals.local,
        }
    }

    fn operand(self, expr: &Expr, least_binding: u8) -> String {
        bound(self.expr(expr), expr, least_binding)
    }

    fn list(self, arguments: &[Expr]) -> String {
        arguments
            .iter()
            .map(|argument| self.expr(argument))
            .collect::<Vec<_>>()
            .join(", ")
    }

    pub fn expr(self, expr: &Expr) -> String {
        let syntax = self.syntax;
        match expr {
            Expr::Number(value) => self.number(*value),
            Expr::Whole(value) => value.to_string(),
            Expr::Local(name) => syntax.names.of_variable(name),
            Expr::Constant(name, _) => syntax.names.constant.apply(name),
            Expr::Global(name) => syntax.globals.read_constant.fill(self.float(), name),
            Expr::Spelled(text) => text.clone(),
            Expr::Pi => self.maths.pi.into(),
            Expr::Digits => self.precision.digits().to_string(),
            // A sign before a product means the same inside it.
            Expr::Negate(inner) => match self.operand(inner, 2) {
                text if text.starts_with('-') => format!("-({text})"),
                text => format!("-{text}"),
            },
            Expr::Binary("*", sides)
                if sides[0] == sides[1]
                    && binding(&sides[0]) < TERM
                    && self.maths.calls.has("square") =>
            {
                self.maths("square", &sides[..1])
            }
            Expr::Binary(operator, sides) => {
                let left = self.operand(&sides[0], binding(expr));
                let least = match sides[1] {
                    _ if *operator == "||" => 0,
                    Expr::Negate(_) => TERM,
                    _ => binding(expr) + 1,
                };
                format!("{left} {operator} {}", self.operand(&sides[1], least))
            }
            Expr::Choice(parts) => {
                let [condition, first, second] = parts.each_ref().map(|part| self.expr(part));
                format!("{condition} ? {first} : {second}")
            }
            Expr::Maths(name, arguments) => self.maths(name, arguments),
            Expr::Formula(name, arguments) => format!("{name}({})", self.list(arguments)),
            Expr::Call(name, arguments) | Expr::Member(name, arguments) => {
                format!("{name}({})", self.list(arguments))
            }
            Expr::Index(table, index) => format!("{table}[{}]", self.index(index)),
            Expr::Length(table, length) => {
                (syntax.globals.length).fill(self.float(), table, &length.to_string())
            }
        }
    }

    fn index(self, index: &Expr) -> String {
        let first = self.syntax.globals.first_index;
        match index {
            _ if first == 0 => self.expr(index),
            Expr::Whole(index) => (index + first).to_string(),
            Expr::Binary("-", sides) if sides[1] == Expr::Whole(1) => self.expr(&sides[0]),
            Expr::Binary("+", sides) if sides[1] == Expr::Whole(1) => self.expr(&sides[0]) + " + 2",
            _ => self.expr(index) + " + 1",
        }
    }

    fn maths(self, mut name: &str, arguments: &[Expr]) -> String {
        let saturates = matches!(arguments, [_, Expr::Number(0.0), Expr::Number(1.0)]);
        if saturates && self.maths.calls.has("saturate") {
            name = "saturate";
        }
        let (mut texts, mut terms) = (Vec::new(), Vec::new());
        for argument in arguments {
            let text = self.expr(argument);
            terms.push(bound(text.clone(), argument, TERM));
            texts.push(text);
        }
        self.maths.calls.fill(self.float(), name, &texts, &terms)
    }
}
