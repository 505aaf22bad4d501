//! Prints the body of a function.

use super::{ExprPrinter, Printer, WIDTH};
use crate::ir::{Expr, Stmt};
use crate::languages::patterns::Branch;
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

    /// What ends a statement.
    fn terminator(&self) -> &'static str {
        let give_back = self.expr_printer.syntax.control.give_back;
        match give_back.fill(self.expr_printer.float(), "").ends_with(';') {
            true => ";",
            false => "",
        }
    }

    /// The text of a statement that takes one line and is no comment.
    fn simple(&self, statement: &Stmt) -> Option<String> {
        let (expr_printer, syntax) = (self.expr_printer, self.expr_printer.syntax);
        let (variables, float) = (&syntax.variables, expr_printer.float());
        let local = |name| expr_printer.expr(&Expr::Local(name));
        let (binding, name, value) = match statement {
            Stmt::Comment(_) | Stmt::If(..) | Stmt::For(..) => return None,
            Stmt::Assign(name, operator, value)
                if *operator != "=" && !variables.compound_operators =>
            {
                let value = Expr::Local(name).op(&operator[..1], value.clone());
                return self.simple(&Stmt::Assign(name, "=", value));
            }
            Stmt::Assign(name, operator, value) => {
                let value = expr_printer.expr(value);
                return Some(variables.assign.fill(float, &local(name), operator, &value));
            }
            Stmt::Set(field, operator, value) => {
                let [field, value] = [field, value].map(|it| expr_printer.expr(it));
                return Some(variables.assign.fill(float, &field, operator, &value));
            }
            Stmt::Run(call) => return Some(expr_printer.expr(call) + self.terminator()),
            Stmt::Leave => return Some(["return", self.terminator()].concat()),
            Stmt::Tail(value) if syntax.control.has_tails => return Some(expr_printer.expr(value)),
            Stmt::Return(value) | Stmt::Tail(value) => {
                let value = expr_printer.expr(value);
                return Some(syntax.control.give_back.fill(float, &value));
            }
            Stmt::Const(name, value) => {
                let binding = match value {
                    Expr::Whole(_) => variables.whole_constant,
                    _ => variables.constant,
                };
                (binding, syntax.names.constant.apply(name), value)
            }
            Stmt::Let(name, value) => {
                let typed = variables.typed.filter(|_| value.is_untyped());
                (typed.unwrap_or(variables.fixed), local(name), value)
            }
            Stmt::Var(name, value) => (variables.mutable, local(name), value),
        };
        Some(binding.fill(float, &name, &expr_printer.expr(value)))
    }

    fn statement(&mut self, statement: &Stmt) {
        let (expr_printer, control) = (self.expr_printer, &self.expr_printer.syntax.control);
        match statement {
            Stmt::Comment(text) => self.comment(text),
            Stmt::If(condition, then, otherwise) => self.choice(condition, then, otherwise),
            Stmt::For(counter, [from, to], body) => {
                let opening = match *counter {
                    "_" => control.repeat,
                    _ => control.count,
                };
                let [from, to] = [from, to].map(|bound| expr_printer.expr(bound));
                self.put(&opening.fill(expr_printer.float(), counter, &from, &to));
                self.block(body);
                self.put(control.end);
            }
            _ => self.wrapped(&self.simple(statement).unwrap_or_default()),
        }
    }

    /// Prints a statement, on several lines if it is too long for one.
    fn wrapped(&mut self, statement: &str) {
        let layout = &self.expr_printer.syntax.layout;
        if !layout.breaks_lines {
            // Long names can make any line too long. One column is spare, for an inner class.
            if self.columns(statement) >= 100 {
                self.put(layout.long_line_excuse);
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
        let (test, float) = (expr_printer.expr(condition), expr_printer.float());
        if let (Some(choice), [Stmt::Tail(first)], [Stmt::Tail(second)]) =
            (control.choice, then, otherwise)
        {
            let [first, second] = [first, second].map(|value| expr_printer.expr(value));
            let line = choice.fill(float, &test, &first, &second);
            if line.len() <= SHORT_CHOICE {
                return self.line(&line);
            }
        }
        // No `else` follows a `return`.
        let returns = matches!(then.last(), Some(Stmt::Tail(_))) && !control.has_tails;
        if !returns && !otherwise.is_empty() {
            return self.branch(control.if_then, condition, then, otherwise);
        }
        let statement = match then {
            [only] if control.guard.is_some() => self.simple(only),
            _ => None,
        };
        let guard = statement.and_then(|statement| {
            let line = control.guard?.fill(float, &test, &statement);
            if self.columns(&line) <= WIDTH {
                return Some(line);
            }
            Some(control.split_guard?.fill(float, &test, &statement))
        });
        match guard {
            Some(guard) => self.put(&guard),
            None => self.branch(control.if_then, condition, then, &[]),
        }
        for statement in otherwise {
            self.statement(statement);
        }
    }

    fn branch(&mut self, opening: Branch, condition: &Expr, then: &[Stmt], otherwise: &[Stmt]) {
        let control = &self.expr_printer.syntax.control;
        let condition = self.expr_printer.expr(condition);
        self.put(&opening.fill(self.expr_printer.float(), &condition));
        self.block(then);
        match otherwise {
            [] => {}
            [Stmt::If(condition, then, otherwise)] => {
                return self.branch(control.else_if, condition, then, otherwise);
            }
            _ => {
                self.put(control.otherwise);
                self.block(otherwise);
            }
        }
        self.put(control.end);
    }
}
