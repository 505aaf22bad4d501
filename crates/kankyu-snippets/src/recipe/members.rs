//! Lays out a recipe's type: its fields, then its methods.

use kankyu::recipes::Unit;
use kankyu::recipes::script::{Command, Value};
use kankyu::recipes::steps::{self, Term};

use super::writer::{Access, Writer};
use crate::ir::{Expr, Function, Stmt};
use crate::languages::syntax::Defaults;
use crate::print::Printer;

/// How many levels in a method's body is, as far as the length of its lines goes.
const BODY_DEPTH: usize = 1;

/// A longer one-line method is written out in full.
const ONE_LINE: usize = 76;

/// The declarations of some fields, and the lines that start them in Rust.
#[derive(Default)]
struct Fields {
    declarations: Vec<String>,
    starts: Vec<String>,
}

impl Writer<'_> {
    /// The type `name`, in one of the dialect's templates. It does not end in a line break.
    pub fn whole(&self, template: &str, name: &str, tables: &str) -> String {
        let (script, syntax) = (self.script, self.expr_printer.syntax);
        let (sliders, state) = (self.sliders(), self.state());
        let mut methods = self.commands();
        methods.extend(
            script
                .values
                .iter()
                .map(|it| self.reader(it, Access::Public)),
        );
        for event in script.events {
            methods.push(self.flag(&format!("just_{}", event.name), event.about, event.name));
        }
        if !script.rests.is_empty() {
            let about = "True when nothing will move until it is set off again.";
            methods.push(self.flag("is_resting", about, script.rests));
        }
        let helpers = script.helpers.iter();
        let helpers: Vec<String> = helpers.map(|it| self.reader(it, Access::Private)).collect();
        let is_script = self.dialect.script == Some(template);
        let gap = "\n".repeat(1 + if is_script { syntax.layout.gap } else { 1 });
        let settings: Vec<f64> = self.recipe.sliders().map(|pair| pair.1).collect();
        let blanks = [
            ("name", name),
            ("about", &self.dialect.summary(script.about)),
            ("tables", tables),
            ("sliders", &sliders.declarations.join("\n")),
            ("state", &state.declarations.join("\n")),
            (
                "starts",
                &[sliders.starts, state.starts].concat().join("\n"),
            ),
            ("attributes", (syntax.globals.attributes)(&settings)),
            ("methods", &methods.join(&gap)),
            ("helpers", &helpers.join(&gap)),
        ];
        // A part that is empty takes its blank line with it.
        let mut template = template.to_string();
        if tables.is_empty() {
            template = template.replace("{tables}\n\n", "");
        }
        let text = self.expr_printer.float().fill(&template, &blanks);
        let text = text.replace("\n\n}", "\n}").replace(":\n\n", ":\n");
        text.trim_end().into()
    }

    fn sliders(&self) -> Fields {
        let mut fields = Fields::default();
        for (slider, value) in self.recipe.sliders() {
            let start = match slider.unit {
                Unit::Count => (self.dialect.whole_type, value.to_string()),
                _ => (
                    self.expr_printer.float().name,
                    self.expr_printer.number(value),
                ),
            };
            self.field(
                &mut fields,
                slider.name,
                slider.about,
                start,
                Access::Public,
            );
        }
        fields
    }

    fn state(&self) -> Fields {
        let mut fields = Fields::default();
        for field in self.script.state.iter().filter(|it| self.keeps(it.name)) {
            let term = steps::term(field.start);
            let kind = match term {
                Term::Flag(_) => self.dialect.flag_type,
                _ => self.expr_printer.float().name,
            };
            let start = (kind, self.expr_printer.expr(&self.expr(&term)));
            self.field(&mut fields, field.name, field.about, start, Access::Private);
        }
        fields
    }

    fn field(
        &self,
        fields: &mut Fields,
        name: &str,
        about: &str,
        (kind, value): (&str, String),
        access: Access,
    ) {
        let name = self.field_name(name, access);
        let blanks = [("name", &name[..]), ("type", kind), ("value", &value)];
        let declaration = self
            .expr_printer
            .float()
            .fill(self.dialect.fields[access as usize], &blanks);
        fields
            .declarations
            .push(self.noted(about, access, declaration));
        fields.starts.push(format!("{name}: {value},"));
    }

    fn noted(&self, about: &str, access: Access, member: String) -> String {
        let layout = &self.expr_printer.syntax.layout;
        match (about, access) {
            ("", _) => member,
            (_, Access::Public) => format!("{}\n{member}", self.dialect.summary(about)),
            (_, Access::Private) => format!("{} {about}\n{member}", layout.comment),
        }
    }

    fn parameters(&self, names: &[&'static str], kind: &str) -> String {
        let (expr_printer, before) = (self.expr_printer, self.dialect.before_parameter);
        let declare = |name: &&'static str| {
            let name = expr_printer.expr(&Expr::Local(name));
            (expr_printer.syntax.functions.parameter).fill(expr_printer.float(), &name, kind, "")
        };
        let list: Vec<String> = names.iter().map(declare).collect();
        [if list.is_empty() { "" } else { before }, &list.join(", ")].concat()
    }

    /// The recipe's own commands, then `update`.
    fn commands(&self) -> Vec<String> {
        let own = self.script.commands.iter();
        let mut commands: Vec<String> = own.flat_map(|it| self.forms(it)).collect();
        let frame = [self.statements(self.script.update), self.chases()].concat();
        let about = "Call each frame, with the seconds since the last.";
        let dt = self.parameters(&["dt"], self.expr_printer.float().name);
        commands.push(self.command("update", about, &dt, frame));
        commands
    }

    /// A command's method. Where a language has no default arguments, one with a default is two.
    fn forms(&self, command: &Command) -> Vec<String> {
        let (expr_printer, name, about) = (self.expr_printer, command.name, command.about);
        let (float, body) = (expr_printer.float().name, self.statements(command.steps));
        let parameters = self.parameters(command.parameters, float);
        let (Some(default), [only]) = (command.default, command.parameters) else {
            return vec![self.command(name, about, &parameters, body)];
        };
        let value = expr_printer.number(default);
        if let Defaults::InSignature(pattern) = expr_printer.syntax.functions.defaults {
            let parameter = pattern.fill(expr_printer.float(), only, float, &value);
            return vec![self.command(name, about, &parameter, body)];
        }
        let full = format!("{name}_with");
        let call = Stmt::Spelled(format!("{}{full}({value});", self.dialect.this));
        let usual = format!("The same as `{full}`, with a {only} of {default}.");
        vec![
            self.command(&full, about, &parameters, body),
            self.command(name, &usual, "", vec![call]),
        ]
    }

    fn command(&self, name: &str, about: &str, parameters: &str, body: Vec<Stmt>) -> String {
        let expr_printer = self.expr_printer;
        let blanks = [
            ("name", &self.method_name(name, Access::Public)[..]),
            ("parameters", parameters),
            ("body", &Printer::body(expr_printer, &body, BODY_DEPTH)),
        ];
        let mut function = Function::new(String::new(), "", &[], body);
        let attributes = (expr_printer.syntax.functions.attributes)(&mut function);
        let method = format!(
            "{attributes}\n{}",
            expr_printer.float().fill(self.dialect.command, &blanks)
        );
        self.noted(about, Access::Public, method.trim_start().into())
    }

    fn reader(&self, value: &Value, access: Access) -> String {
        let index: &[_] = if value.indexed { &["index"] } else { &[] };
        let parameters = self.parameters(index, self.dialect.whole_type);
        let (body, float) = (self.statements(value.steps), self.expr_printer.float().name);
        let method = self.query(value.name, float, &parameters, &body, access);
        self.noted(value.about, access, method)
    }

    fn flag(&self, name: &str, about: &str, condition: &'static str) -> String {
        let (body, kind) = (self.statements(condition), self.dialect.flag_type);
        let method = self.query(name, kind, "", &body, Access::Public);
        self.noted(about, Access::Public, method)
    }

    fn query(
        &self,
        name: &str,
        kind: &str,
        parameters: &str,
        body: &[Stmt],
        access: Access,
    ) -> String {
        let (expr_printer, dialect) = (self.expr_printer, self.dialect);
        let filled = |template, last: (&str, &str)| {
            let blanks = [
                ("access", dialect.access[access as usize]),
                ("name", &self.method_name(name, access)),
                ("type", kind),
                ("parameters", parameters),
                last,
            ];
            expr_printer.float().fill(template, &blanks)
        };
        let lines = Printer::body(expr_printer, body, BODY_DEPTH);
        let only_result = match body {
            [Stmt::Tail(value)] => Some(expr_printer.expr(value)),
            _ => (lines.strip_prefix("return ")).map(|rest| rest.trim_end_matches(';').into()),
        };
        if let (Some(value), Some(forms)) = (only_result, dialect.one_liners) {
            let form = forms[usize::from(parameters.is_empty())];
            let line = filled(form, ("value", &value));
            match line.split_once(" => ") {
                _ if line.len() <= ONE_LINE => return line,
                Some((head, value)) => return format!("{head} =>\n    {value}"),
                None => {}
            }
        }
        let property = dialect.property.filter(|_| parameters.is_empty());
        filled(property.unwrap_or(dialect.query), ("body", &lines))
    }
}
