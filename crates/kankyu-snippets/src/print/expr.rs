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

/// How tightly a product binds, and a single term.
const PRODUCT: u8 = 4;
const TERM: u8 = 6;

fn binding(expr: &Expr) -> u8 {
    match expr {
        Expr::Choice(_) => 0,
        Expr::Binary("||" | "&&", _) => 1,
        Expr::Binary("+" | "-", _) => 3,
        Expr::Binary("*" | "/", _) => PRODUCT,
        Expr::Binary(..) => 2,
        Expr::Negate(_) | Expr::Number(..0.0) => 5,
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
            Expr::Negate(inner) => match self.operand(inner, PRODUCT) {
                // JavaScript allows no sign before `**`.
                text if text.starts_with('-') || text.contains(" ** ") => format!("-({text})"),
                text => format!("-{text}"),
            },
            Expr::Binary("*", sides)
                if sides[0] == sides[1]
                    && binding(&sides[0]) < TERM
                    && !sides[0].is_untyped()
                    && self.maths.calls.has("square") =>
            {
                self.maths("square", &sides[..1])
            }
            Expr::Binary(operator, sides) => {
                // WGSL does not let `&&` and `||` mix.
                let is_mixed = matches!(sides[0], Expr::Binary(other @ ("&&" | "||"), _) if other != *operator);
                let left = self.operand(&sides[0], binding(expr) + u8::from(is_mixed));
                let least = match sides[1] {
                    Expr::Negate(_) => TERM,
                    _ => binding(expr) + 1,
                };
                let own = syntax
                    .control
                    .operators
                    .iter()
                    .find(|pair| pair.0 == *operator);
                let operator = own.map_or(*operator, |pair| pair.1);
                format!("{left} {operator} {}", self.operand(&sides[1], least))
            }
            Expr::Choice(parts) => {
                let control = &syntax.control;
                // Lua's choice is itself made of `and` and `or`.
                let is_logic = control
                    .conditional
                    .fill(self.float(), "", "", "")
                    .contains(" or ");
                let condition = self.operand(&parts[0], 1 + u8::from(is_logic));
                let first = self.operand(&parts[1], u8::from(!control.has_tails));
                (control.conditional).fill(self.float(), &condition, &first, &self.expr(&parts[2]))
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
            terms.push(match self.is_power(argument) {
                true => format!("({text})"),
                false => bound(text.clone(), argument, TERM),
            });
            texts.push(text);
        }
        let calls = match arguments[0].is_untyped() {
            true => self.maths.calls.on_literal(),
            false => self.maths.calls,
        };
        calls.fill(self.float(), name, &texts, &terms)
    }

    /// Whether it is a call that the language writes with an operator, as Lua's `2 ^ x`.
    fn is_power(self, expr: &Expr) -> bool {
        matches!(expr, Expr::Maths(name, _) if self.maths.calls.is_operator(name))
    }
}
