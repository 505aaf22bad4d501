//! A type as a file of its own, or as a part of a set's.

use kankyu::{Curve, blueprint};

use super::Class;
use super::dialects::Dialect;
use super::spell::Writer;
use crate::ir::Program;
use crate::languages::syntax::Module;
use crate::link::Linker;
use crate::options::{Options, Style};
use crate::print::Printer;
use crate::snippet::PENNER_CREDIT;
use crate::text::case::snake;
use crate::text::template::fill;

/// What a file has beside the type.
#[derive(Default)]
pub(crate) struct Extras<'a> {
    /// Without them, it imports the language's maths.
    pub imports: Option<&'a str>,
    /// Another type, which comes first.
    pub component: &'a str,
}

impl Class {
    /// The type alone, under the final `name`. It calls each of its curves as `calls` spells it, and
    /// needs the language's maths import. In GDScript it is an inner class.
    pub fn definition(&self, name: &str, options: &Options, calls: &[String]) -> Option<String> {
        let writer = Writer::new(self, name, options, calls)?;
        Some(writer.whole(writer.dialect.whole, "") + "\n")
    }

    /// A file with the type `name`, and its curves in functions whose names start with `base_name`.
    pub fn file(
        &self,
        name: &str,
        base_name: &str,
        options: &Options,
        extras: Extras,
    ) -> Option<String> {
        // A script's functions are its own. Elsewhere the base name keeps two types' apart.
        let base_name = match Dialect::of(options.language)?.script {
            Some(_) => "",
            None => base_name,
        };
        let expr_printer = options.expr_printer();
        let curves: Vec<Curve> = self.curves.iter().map(|it| it.1.clone()).collect();
        let mut tuned = options.clone();
        tuned.style = Style::Tuned;
        let mut linker = Linker::new(expr_printer, &tuned, base_name, &curves);
        let scope = linker.scope.clone();
        let is_in_class = expr_printer.syntax.module == Module::Class;
        let mut calls = Vec::new();
        for (name, curve) in &self.curves {
            let base_name = snake(&format!("{base_name} {name}"));
            calls.push(match is_in_class {
                true => format!("{}.{}", scope.class, linker.curve(curve, &base_name)),
                false => linker.private_curve(curve, &base_name).0,
            });
        }
        let writer = Writer::new(self, name, options, &calls)?;
        let mut program = linker.finish();
        let print = |program| {
            let text = Printer::new(expr_printer).program(&scope, program);
            let rest = text.strip_prefix(expr_printer.maths.import);
            rest.unwrap_or(&text).trim().to_string()
        };
        // A script's constants come before its variables.
        let mut constants = Program::default();
        let (mut template, mut tables) = (writer.dialect.whole, String::new());
        if let Some(script) = writer.dialect.script {
            constants.tables = std::mem::take(&mut program.tables);
            (template, tables) = (script, print(constants));
        }
        let own = format!(
            "{}\n\n{}",
            extras.component,
            writer.whole(template, &tables)
        );
        let mut own = own.trim_start().to_string();
        let mut functions = String::new();
        if !curves.is_empty() {
            functions = print(program);
        }
        let (open, close) = scope.brackets();
        if expr_printer.syntax.module == Module::Namespace {
            let before = functions.strip_suffix(close.trim()).unwrap_or(&open);
            own = format!("{before}{own}\n{close}");
            functions.clear();
        } else if is_in_class && scope.depth() > 1 {
            let namespace = open.lines().next().unwrap_or_default();
            own = fill(
                "{namespace}\n{\n    {type}\n}",
                &[("namespace", namespace), ("type", &own)],
            );
        }
        let layout = &expr_printer.syntax.layout;
        let mut head = (extras.imports.unwrap_or(expr_printer.maths.import)).to_string();
        if curves.iter().any(blueprint::is_penner) {
            head = format!("{} {PENNER_CREDIT}\n{head}", layout.comment);
        }
        let gap = "\n".repeat(1 + layout.gap);
        let code = format!("{}\n\n{}{gap}{functions}", head.trim_end(), own.trim_end());
        Some(code.trim().to_string() + "\n")
    }
}
