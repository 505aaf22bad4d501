//! Lays a program out in lines.

mod expr;
mod idioms;
mod scope;
mod statements;
mod summary;

use crate::ir::{Expr, Function, Global, Parameter, Program, Table, Variant, any};
use crate::languages::patterns::{Arm, Declarator};
use crate::languages::syntax::{Defaults, Module};
use crate::text::case::Case;
use crate::text::wrap::WIDTH;
pub(crate) use expr::ExprPrinter;
pub(crate) use scope::Scope;
use summary::meaning;

pub(crate) struct Printer {
    expr_printer: ExprPrinter,
    text: String,
    depth: usize,
}

impl Printer {
    pub fn new(expr_printer: ExprPrinter) -> Self {
        Self {
            expr_printer,
            text: String::new(),
            depth: 0,
        }
    }

    pub fn comment(&mut self, text: &str) {
        self.comment_after(self.expr_printer.syntax.layout.comment, text);
    }

    fn comment_after(&mut self, start: &str, text: &str) {
        for line in text.lines() {
            if line.len() > 90 {
                self.put(self.expr_printer.syntax.layout.long_line_excuse);
            }
            self.line(format!("{start} {line}").trim_end());
        }
    }

    pub fn blank_line(&mut self) {
        self.text.push('\n');
    }

    /// Prints the program in `scope`, and gives back all the text.
    pub fn program(mut self, scope: &Scope, mut program: Program) -> String {
        let (syntax, maths) = (self.expr_printer.syntax, self.expr_printer.maths);
        let mut uses_maths = false;
        for function in &mut program.functions {
            idioms::adopt(function, self.expr_printer);
            uses_maths |= any(&mut function.body, &|expr| {
                matches!(expr, Expr::Maths(..) | Expr::Pi)
            });
        }
        if uses_maths && !maths.import.is_empty() {
            self.line(maths.import);
            self.blank_line();
        }
        let (open, close) = scope.brackets();
        self.text += &open;
        self.depth = scope.depth();
        let gap = "\n".repeat(syntax.layout.gap);
        // A snippet must fit the code panel, so a lone duration has only its unit beside it.
        let is_brief = !open.is_empty() && program.globals.len() == 1;
        for global in &program.globals {
            self.global(global, syntax.layout.has_xml_docs && !is_brief);
        }
        if !program.globals.is_empty() {
            self.text += &gap;
        }
        for table in &program.tables {
            self.table(table);
            self.text += &gap;
        }
        for function in &mut program.functions {
            self.function(function);
            self.text += &gap;
        }
        if program.variants.is_empty() {
            let end = self
                .text
                .strip_suffix(&gap)
                .filter(|_| !program.functions.is_empty());
            self.text.truncate(end.map_or(self.text.len(), str::len));
        } else {
            self.selector(&program.variants, scope);
        }
        self.text + &close
    }

    /// The last lines of a library, in a language whose files return what they offer.
    pub fn exports(expr_printer: ExprPrinter, program: &Program) -> String {
        if expr_printer.syntax.module != Module::ReturnedTable {
            return String::new();
        }
        let public = program.functions.iter().filter(|function| function.public);
        let mut names: Vec<&str> = public.map(|function| &function.name[..]).collect();
        names.extend(program.globals.iter().map(|global| &global.name[..]));
        if !program.variants.is_empty() {
            names.extend(["Ease", "evaluate"]);
        }
        let lines = names.iter().map(|name| format!("  {name} = {name},\n"));
        format!("\nreturn {{\n{}}}\n", lines.collect::<String>())
    }

    fn line(&mut self, line: &str) {
        if !line.is_empty() {
            self.text += &self.expr_printer.syntax.layout.indent.repeat(self.depth);
            self.text += line;
        }
        self.text.push('\n');
    }

    /// Prints each line of `text`, which may have none.
    fn put(&mut self, text: &str) {
        text.lines().for_each(|line| self.line(line));
    }

    /// The columns that `line` would take here.
    fn columns(&self, line: &str) -> usize {
        self.depth * self.expr_printer.syntax.layout.indent.len() + line.len()
    }

    fn global(&mut self, global: &Global, has_summary: bool) {
        let (expr_printer, syntax) = (self.expr_printer, self.expr_printer.syntax);
        match has_summary {
            true => self.summary(format!("{}\n{}", meaning(global), global.about).trim()),
            false => self.comment(&global.about),
        }
        self.put((syntax.globals.attributes)(&[global.value]));
        let (name, value) = (&global.name, &expr_printer.number(global.value));
        let declaration = (syntax.globals.constant).fill(
            expr_printer.float(),
            expr_printer.local(name),
            name,
            value,
        );
        let with_unit = format!("{declaration} {} {}", syntax.layout.comment, global.unit);
        let fits = !global.unit.is_empty() && !has_summary && self.columns(&with_unit) <= WIDTH;
        self.line(if fits { &with_unit } else { &declaration });
    }

    fn table(&mut self, table: &Table) {
        let globals = &self.expr_printer.syntax.globals;
        let (mut values, mut line_start) = (String::new(), 0);
        for value in &table.values {
            let number = self.expr_printer.number(*value);
            if self.columns(&values[line_start..]) + number.len() + 6 > WIDTH {
                values.push('\n');
                line_start = values.len();
            } else if !values.is_empty() {
                values.push(' ');
            }
            values = values + &number + ",";
        }
        if !globals.trailing_comma {
            values.pop();
        }
        self.put((globals.attributes)(&table.values));
        self.put(&globals.table.fill(
            self.expr_printer.float(),
            self.expr_printer.local(&table.name),
            &table.name,
            &table.values.len().to_string(),
            values.trim_start(),
        ));
    }

    fn parameter(&self, pattern: Declarator, parameter: &Parameter) -> String {
        let expr_printer = self.expr_printer;
        let kind = if parameter.whole {
            expr_printer.syntax.functions.whole_type
        } else {
            expr_printer.float().name
        };
        let default = parameter
            .default
            .as_ref()
            .map(|value| expr_printer.expr(value));
        let name = expr_printer.expr(&Expr::Local(parameter.name));
        pattern.fill(
            expr_printer.float(),
            &name,
            kind,
            &default.unwrap_or_default(),
        )
    }

    fn signature(&mut self, function: &Function) {
        let (expr_printer, syntax) = (self.expr_printer, self.expr_printer.syntax);
        let (functions, float, name) = (&syntax.functions, expr_printer.float(), &function.name);
        if let Some(signature) = function.signature {
            return self.put(&signature(name, float.name));
        }
        let parameter = |parameter: &Parameter| match functions.defaults {
            Defaults::InSignature(pattern) if parameter.default.is_some() => {
                self.parameter(pattern, parameter)
            }
            _ => self.parameter(functions.parameter, parameter),
        };
        let parameters: Vec<String> = function.parameters.iter().map(parameter).collect();
        let pattern = if function.public {
            functions.public
        } else {
            functions.private
        };
        let with = |list: &str| pattern.fill(float, expr_printer.local(name), name, list);
        let mut signature = with(&parameters.join(", "));
        let first_line = signature.lines().next().unwrap_or_default();
        if parameters.len() > 1 && self.columns(first_line) > WIDTH {
            let start = ["\n", syntax.layout.indent].concat();
            let end = if functions.closes_below { ",\n" } else { "" };
            signature = with(&[&start, &parameters.join(&format!(",{start}")), end].concat());
        }
        self.put(&signature);
    }

    fn function(&mut self, function: &mut Function) {
        let (expr_printer, syntax) = (self.expr_printer, self.expr_printer.syntax);
        match function.public {
            true => self.summary(&function.about),
            false => self.comment(&function.about),
        }
        self.put((syntax.functions.attributes)(function));
        self.signature(function);
        self.depth += 1;
        if let Defaults::InBody(pattern) = syntax.functions.defaults {
            for parameter in function.parameters.iter().filter(|p| p.default.is_some()) {
                self.line(&self.parameter(pattern, parameter));
            }
        }
        if let Some(declare_pi) = expr_printer.maths.declare_pi
            && any(&mut function.body, &|expr| *expr == Expr::Pi)
        {
            let value = expr_printer.number(std::f64::consts::PI);
            self.put(&declare_pi.fill(expr_printer.float(), &value));
        }
        self.depth -= 1;
        self.block(&function.body);
        self.put(syntax.control.end);
    }

    fn selector(&mut self, variants: &[Variant], scope: &Scope) {
        let (expr_printer, selector) = (self.expr_printer, &self.expr_printer.syntax.selector);
        // C# lets no member have the name of its class.
        let name = if scope.class == "Ease" {
            "Kind"
        } else {
            "Ease"
        };
        let lines = |arm: Arm| {
            let line = |(index, variant): (usize, &Variant)| {
                arm.fill(
                    expr_printer.float(),
                    name,
                    &Case::Pascal.apply(&variant.name),
                    &Case::Shouting.apply(&variant.name),
                    &variant.function,
                    &index.to_string(),
                )
            };
            let lines: Vec<String> = variants.iter().enumerate().map(line).collect();
            lines.join("\n")
        };
        self.put(&selector.whole.fill(
            expr_printer.float(),
            name,
            &scope.function("evaluate"),
            &lines(selector.variant),
            &lines(selector.case),
        ));
    }
}
