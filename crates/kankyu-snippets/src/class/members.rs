//! Lays a type out: its fields, then its methods.

use super::spell::Writer;
use super::{Field, Start};
use crate::ir::{Access, Expr, Function, Method, MethodKind, Parameter, Stmt};
use crate::languages::patterns::Declarator;
use crate::languages::syntax::Defaults;
use crate::print::Printer;

/// How many levels in a method's body is, as far as the length of its lines goes.
const BODY_DEPTH: usize = 1;

/// A longer one-line method is written out in full.
const ONE_LINE: usize = 76;

/// A method with more parameters has each on a line of its own.
const SHORT_LIST: usize = 3;

/// A longer line is one that a linter may mind, once it is inside a class.
const LONG_LINE: usize = 95;

impl Writer<'_> {
    /// The type, in one of the dialect's templates. It does not end in a line break.
    pub fn whole(&self, template: &str, tables: &str) -> String {
        let (class, syntax) = (self.class, self.expr_printer.syntax);
        let is_script = self.dialect.script == Some(template);
        let gap = "\n".repeat(1 + if is_script { syntax.layout.gap } else { 1 });
        let fields = |access| {
            let own = class.fields.iter().filter(|it| it.access == access);
            Vec::from_iter(own.map(|it| self.field(it))).join("\n")
        };
        let methods = |access| {
            let own = class.methods.iter().filter(|it| it.access == access);
            Vec::from_iter(own.flat_map(|it| self.forms(it))).join(&gap)
        };
        let start = |it: &Field| format!("{}: {},", self.field_name(it), self.start(it.start).1);
        let numbers = class.fields.iter().filter_map(|it| match it.start {
            Start::Number(number) | Start::Numbers(number, _) => Some(number),
            _ => None,
        });
        let blanks = [
            ("name", self.name),
            ("about", &self.dialect.summary(&class.about)),
            ("tables", tables),
            ("sequences", &self.sequences()),
            ("sliders", &fields(Access::Public)),
            ("state", &fields(Access::Private)),
            (
                "starts",
                &Vec::from_iter(class.fields.iter().map(start)).join("\n"),
            ),
            (
                "attributes",
                (syntax.globals.attributes)(&Vec::from_iter(numbers)),
            ),
            ("methods", &methods(Access::Public)),
            ("helpers", &methods(Access::Private)),
        ];
        // A part that is empty takes the blank line after it along.
        let mut template = template.to_string();
        for (name, _) in blanks.iter().filter(|blank| blank.1.is_empty()) {
            template = template.replace(&format!("{{{name}}}\n\n"), &format!("{{{name}}}\n"));
        }
        let text = self.fill(&template, &blanks).replace("\n\n}", "\n}");
        text.trim_end().into()
    }

    fn sequences(&self) -> String {
        let (names, case) = (&self.class.sequences, self.dialect.variant_case);
        if names.is_empty() {
            return String::new();
        }
        let variants = Vec::from_iter(names.iter().map(|name| case.apply(name) + ","));
        // Clippy minds three or more names that start or end alike.
        let excuse = match names.len() > 2 && names.iter().all(|name| name.contains('_')) {
            true => "#[allow(clippy::enum_variant_names)]",
            false => "",
        };
        let blanks = [
            ("name", self.name),
            ("excuse", excuse),
            ("variants", &variants.join("\n")),
        ];
        self.fill(self.dialect.sequences, &blanks)
    }

    /// A field's type, and its first value.
    fn start(&self, start: Start) -> (String, String) {
        let (dialect, float) = (self.dialect, self.expr_printer.float().name);
        match start {
            Start::Number(number) => (float.into(), self.expr_printer.number(number)),
            Start::Count(count) => (dialect.whole_type.into(), count.to_string()),
            Start::Flag(flag) => (dialect.flag_type.into(), flag.to_string()),
            Start::Sequence(index) => (
                self.fill(dialect.sequence_type, &[("name", self.name)]),
                self.sequence(&self.class.sequences[index]),
            ),
            Start::Numbers(number, count) => {
                let value = self.expr_printer.number(number);
                let values = vec![&value[..]; count as usize].join(", ");
                let count = count.to_string();
                let blanks = [
                    ("value", &value[..]),
                    ("values", &values),
                    ("count", &count),
                ];
                let array = dialect.arrays[usize::from(number != 0.0)];
                (
                    self.fill(dialect.array_type, &blanks),
                    self.fill(array, &blanks),
                )
            }
        }
    }

    fn field(&self, field: &Field) -> String {
        let (template, count) = match field.start {
            Start::Numbers(_, count) => (self.dialect.array_field, count),
            _ => (self.dialect.fields[field.access as usize], 1),
        };
        let (kind, value) = self.start(field.start);
        let blanks = [
            ("name", &self.field_name(field)[..]),
            ("type", &kind),
            ("count", &count.to_string()),
            ("value", &value),
        ];
        self.noted(&field.about, field.access, self.fill(template, &blanks))
    }

    fn noted(&self, about: &str, access: Access, member: String) -> String {
        let layout = &self.expr_printer.syntax.layout;
        let mut text = match (about, access) {
            ("", _) => String::new(),
            (_, Access::Public) => self.dialect.summary(about) + "\n",
            (_, Access::Private) => format!("{} {about}\n", layout.comment),
        };
        let excuse = layout.long_line_excuse;
        for line in member.split_inclusive('\n') {
            if line.len() > LONG_LINE && !text.trim_end().ends_with(excuse) {
                text.extend([&line[..line.len() - line.trim_start().len()], excuse, "\n"]);
            }
            text += line;
        }
        text
    }

    fn parameters(&self, parameters: &[Parameter]) -> String {
        let (expr_printer, functions) = (self.expr_printer, &self.expr_printer.syntax.functions);
        let declare = |parameter: &Parameter| {
            let kind = match parameter.whole {
                true => self.dialect.whole_type,
                false => expr_printer.float().name,
            };
            let name = expr_printer.expr(&Expr::Local(parameter.name));
            let fill = |pattern: Declarator, value: &str| {
                pattern.fill(expr_printer.float(), &name, kind, value)
            };
            match (&parameter.default, functions.defaults) {
                (Some(value), Defaults::InSignature(it)) => fill(it, &expr_printer.expr(value)),
                _ => fill(functions.parameter, ""),
            }
        };
        let list = Vec::from_iter(parameters.iter().map(declare));
        if list.len() > SHORT_LIST {
            let start = ["\n", expr_printer.syntax.layout.indent].concat();
            let before = self.dialect.before_parameter.trim_end();
            let end = if functions.closes_below { ",\n" } else { "" };
            return [before, &start, &list.join(&format!(",{start}")), end].concat();
        }
        let list = list.join(", ");
        match list.is_empty() {
            true => list,
            false => [self.dialect.before_parameter, &list].concat(),
        }
    }

    /// A method. Where a language has no default arguments, one with a default is two.
    fn forms(&self, method: &Method) -> Vec<String> {
        let body = self.spelled(&method.body);
        let has_defaults = self.expr_printer.syntax.functions.defaults != Defaults::None;
        let first = method.parameters.first().filter(|_| !has_defaults);
        let Some((only, Some(Expr::Number(default)))) = first.map(|it| (it.name, &it.default))
        else {
            return vec![self.method(method, &method.name, body)];
        };
        let full = format!("{}_with", method.name);
        let call = Expr::Call(
            [self.dialect.this, &full].concat(),
            vec![Expr::Number(*default)],
        );
        let usual = Method {
            about: format!("The same as `{full}`, with a {only} of {default}."),
            parameters: Vec::new(),
            name: String::new(),
            body: Vec::new(),
            ..*method
        };
        vec![
            self.method(method, &full, body),
            self.method(&usual, &method.name, vec![Stmt::Run(call)]),
        ]
    }

    /// The `method` under this name, with a body that is already spelled.
    fn method(&self, method: &Method, name: &str, body: Vec<Stmt>) -> String {
        let (expr_printer, dialect) = (self.expr_printer, self.dialect);
        let (template, kind) = match method.kind {
            MethodKind::Command => (dialect.command, ""),
            MethodKind::Number => (dialect.query, expr_printer.float().name),
            MethodKind::Flag => (dialect.query, dialect.flag_type),
        };
        let filled = |template, last: (&str, &str)| {
            let blanks = [
                ("access", dialect.access[method.access as usize]),
                ("name", &self.method_name(name, method.access)),
                ("type", kind),
                ("parameters", &self.parameters(&method.parameters)),
                last,
            ];
            self.fill(template, &blanks)
        };
        let lines = Printer::body(expr_printer, &body, BODY_DEPTH);
        let only_result = match &body[..] {
            [Stmt::Tail(value)] => Some(expr_printer.expr(value)),
            _ => (lines.strip_prefix("return ")).map(|rest| rest.trim_end_matches(';').into()),
        };
        let short = only_result
            .zip(dialect.one_liners)
            .and_then(|(value, forms)| {
                let line = filled(
                    forms[usize::from(method.parameters.is_empty())],
                    ("value", &value),
                );
                match line.split_once(" => ") {
                    _ if line.len() <= ONE_LINE => Some(line),
                    Some((head, value)) if value.len() <= ONE_LINE => {
                        Some(format!("{head} =>\n    {value}"))
                    }
                    _ => None,
                }
            });
        let property = dialect.property.filter(|_| self.is_property(method));
        let text = short.unwrap_or_else(|| filled(property.unwrap_or(template), ("body", &lines)));
        let mut function = Function::new(String::new(), "", &[], body);
        let attributes = (expr_printer.syntax.functions.attributes)(&mut function);
        let text = format!("{attributes}\n{text}").trim_start().into();
        self.noted(&method.about, method.access, text)
    }
}
