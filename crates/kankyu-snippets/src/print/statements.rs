//! Prints the body of a function.

use super::{ExprPrinter, Printer, WIDTH};
use crate::ir::{Expr, Stmt};
use crate::text::wrap;

/// An `if` and its `else` share a line up to this length, as rustfmt has it.
const SHORT_CHOICE: usize = 50;

impl Printer {
    /// The lines of a body, unindented, as they fit when they are `depth` levels in.
    pub fn body(expr_printer: ExprPrinter, block: &[Stmt], depth: usize) -> String {
        let mut printer = Self::new(expr_printer);
        printer.depth = depth - 1;
        printer.block(block);
        let margin = depth * expr_printer.syntax.layout.indent.len();
        let lines: Vec<&str> = printer.text.lines().map(|line| &line[margin..]).collect();
        lines.join("\n")
    }

    pub(super) fn block(&mut self, block: &[Stmt]) {
        self.depth += 1;
        block.iter().for_each(|statement| self.statement(statement));
        self.depth -= 1;
    }

    /// The text of a statement that takes one line and is no comment.
    fn simple(&self, statement: &Stmt) -> Option<String> {
        let (expr_printer, syntax) = (self.expr_printer, self.expr_printer.syntax);
        let (variables, none) = (&syntax.variables, String::new);
        let local = |name| expr_printer.expr(&Expr::Local(name));
        let (template, name, operator, value) = match statement {
            Stmt::Comment(_) | Stmt::If(..) | Stmt::For(..) => return None,
            Stmt::Spelled(line) => return Some(line.clone()),
            Stmt::Assign(name, operator, value)
                if *operator != "=" && !variables.compound_operators =>
            {
                let value = Expr::Local(name).op(&operator[..1], value.clone());
                return self.simple(&Stmt::Assign(name, "=", value));
            }
            Stmt::Assign(name, operator, value) => {
                (variables.assign, local(name), *operator, value)
            }
            Stmt::Tail(value) if syntax.control.has_tails => ("{value}", none(), "", value),
            Stmt::Return(value) | Stmt::Tail(value) => {
                (syntax.control.give_back, none(), "", value)
            }
            Stmt::Const(name, value) => {
                let template = match value {
                    Expr::Whole(_) => variables.whole_constant,
                    _ => variables.constant,
                };
                (template, syntax.names.constant.apply(name), "", value)
            }
            Stmt::Let(name, value) => (variables.fixed, local(name), "", value),
            Stmt::Var(name, value) => (variables.mutable, local(name), "", value),
        };
        let value = expr_printer.expr(value);
        let blanks = [
            ("name", &name[..]),
            ("operator", operator),
            ("value", &value),
        ];
        Some(expr_printer.fill(template, &blanks))
    }

    fn statement(&mut self, statement: &Stmt) {
        let (expr_printer, control) = (self.expr_printer, &self.expr_printer.syntax.control);
        match statement {
            Stmt::Comment(text) => self.comment(text),
            Stmt::If(condition, then, otherwise) => self.choice(condition, then, otherwise),
            Stmt::For(counter, [from, to], body) => {
                self.put(
                    if *counter == "_" {
                        control.repeat
                    } else {
                        control.count
                    },
                    &[
                        ("counter", counter),
                        ("from", &expr_printer.expr(from)),
                        ("to", &expr_printer.expr(to)),
                    ],
                );
                self.block(body);
                self.put(control.end, &[]);
            }
            Stmt::Spelled(line) => self.line(line),
            _ => self.wrapped(&self.simple(statement).unwrap_or_default()),
        }
    }

    /// Prints a statement, on several lines if it is too long for one.
    fn wrapped(&mut self, statement: &str) {
        let layout = &self.expr_printer.syntax.layout;
        if !layout.breaks_lines {
            // Long names can make any line too long. One column is spare, for an inner class.
            if self.columns(statement) >= 100 {
                self.put(layout.long_line_excuse, &[]);
            }
            return self.line(statement);
        }
        let width = WIDTH.saturating_sub(self.columns(""));
        let lines = wrap::statement(statement, width, layout.indent.len());
        self.line(lines[0]);
        for line in &lines[1..] {
            self.line(&[layout.indent, line].concat());
        }
    }

    /// An `if` in the shortest form that is the language's style.
    fn choice(&mut self, condition: &Expr, then: &[Stmt], otherwise: &[Stmt]) {
        let (expr_printer, control) = (self.expr_printer, &self.expr_printer.syntax.control);
        let test = expr_printer.expr(condition);
        if let ([Stmt::Tail(first)], [Stmt::Tail(second)]) = (then, otherwise) {
            let [first, second] = [first, second].map(|value| expr_printer.expr(value));
            let blanks = [
                ("condition", &test[..]),
                ("first", &first),
                ("second", &second),
            ];
            let line = expr_printer.fill(control.choice, &blanks);
            if (1..=SHORT_CHOICE).contains(&line.len()) {
                return self.line(&line);
            }
        }
        // No `else` follows a `return`.
        let returns = matches!(then.last(), Some(Stmt::Tail(_))) && !control.has_tails;
        if !returns && !otherwise.is_empty() {
            return self.branch(control.if_then, condition, then, otherwise);
        }
        let statement = match then {
            [only] if !control.guard.is_empty() => self.simple(only),
            _ => None,
        };
        let guard = statement.and_then(|statement| {
            let blanks = [("condition", &test[..]), ("statement", &statement)];
            let line = expr_printer.fill(control.guard, &blanks);
            if self.columns(&line) <= WIDTH {
                return Some(line);
            }
            Some(expr_printer.fill(control.split_guard, &blanks)).filter(|lines| !lines.is_empty())
        });
        match guard {
            Some(guard) => guard.lines().for_each(|line| self.line(line)),
            None => self.branch(control.if_then, condition, then, &[]),
        }
        for statement in otherwise {
            self.statement(statement);
        }
    }

    fn branch(&mut self, opening: &str, condition: &Expr, then: &[Stmt], otherwise: &[Stmt]) {
        let control = &self.expr_printer.syntax.control;
        self.put(
            opening,
            &[("condition", &self.expr_printer.expr(condition))],
        );
        self.block(then);
        match otherwise {
            [] => {}
            [Stmt::If(condition, then, otherwise)] => {
                return self.branch(control.else_if, condition, then, otherwise);
            }
            _ => {
                self.put(control.otherwise, &[]);
                self.block(otherwise);
            }
        }
        self.put(control.end, &[]);
    }
}
