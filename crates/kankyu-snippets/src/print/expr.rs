//! Prints expressions, and fills in a language's templates.

use crate::ir::{Expr, Precision};
use crate::languages::csharp;
use crate::languages::syntax::{Float, Maths, Syntax};
use crate::options::{CSharpMaths, Options};
use crate::text::case::Case;
use crate::text::template::{Blank, fill};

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

    /// Fills in `blanks`, and those that every template may have.
    pub fn fill(self, template: &str, blanks: &[Blank]) -> String {
        let usual = [
            ("float", self.float().name),
            ("suffix", self.float().suffix),
            ("cast", if self.single() { "(float)" } else { "" }),
        ];
        fill(template, &[blanks, &usual].concat())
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

    /// Fills in a `template` that declares `name` outside any function.
    pub fn declaration(self, template: &str, name: &str, blanks: &[Blank]) -> String {
        let is_field = name.contains('.');
        let local = if is_field {
            ""
        } else {
            self.syntax.globals.local
        };
        self.fill(
            template,
            &[blanks, &[("name", name), ("local", local)]].concat(),
        )
    }

    fn operand(self, expr: &Expr, least_binding: u8) -> String {
        let text = self.expr(expr);
        if binding(expr) < least_binding {
            format!("({text})")
        } else {
            text
        }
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
            Expr::Global(name) => self.fill(syntax.globals.read_constant, &[("name", name)]),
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
                    && self.special("square").is_some() =>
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
            Expr::Call(name, arguments) => format!("{name}({})", self.list(arguments)),
            Expr::Index(table, index) => format!("{table}[{}]", self.index(index)),
            Expr::Length(table, length) => self.fill(
                syntax.globals.length,
                &[("name", table), ("length", &length.to_string())],
            ),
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

    fn special(self, name: &str) -> Option<&'static str> {
        let mut entries = self.maths.special.iter();
        entries.find(|entry| entry.0 == name).map(|entry| entry.1)
    }

    fn maths(self, name: &str, arguments: &[Expr]) -> String {
        let saturates = matches!(arguments, [_, Expr::Number(0.0), Expr::Number(1.0)]);
        let special = self.special("saturate").filter(|_| saturates);
        let argument = |index, least_binding| {
            let argument = arguments.get(index);
            argument.map_or(String::new(), |expr| self.operand(expr, least_binding))
        };
        self.fill(
            special.or(self.special(name)).unwrap_or(self.maths.usual),
            &[
                ("function", name),
                ("Function", &Case::Pascal.apply(name)),
                ("arguments", &self.list(arguments)),
                ("later_arguments", &self.list(&arguments[1..])),
                ("x", &argument(0, 0)),
                ("y", &argument(1, 0)),
                ("z", &argument(2, 0)),
                ("(x)", &argument(0, TERM)),
                ("(y)", &argument(1, TERM)),
            ],
        )
    }
}
