//! Spells a type's members as its own methods refer to them.

use super::dialects::Dialect;
use super::{Class, Field, Start};
use crate::ir::{Access, Expr, Method, MethodKind, Stmt, visit};
use crate::options::Options;
use crate::print::ExprPrinter;

/// Writes one type in one language.
pub(super) struct Writer<'a> {
    pub class: &'a Class,
    /// The type's final name.
    pub name: &'a str,
    pub expr_printer: ExprPrinter,
    pub dialect: &'static Dialect,
    /// The function for each of its curves.
    calls: &'a [String],
}

impl<'a> Writer<'a> {
    pub fn new(
        class: &'a Class,
        name: &'a str,
        options: &Options,
        calls: &'a [String],
    ) -> Option<Self> {
        Some(Self {
            class,
            name,
            expr_printer: options.expr_printer(),
            dialect: Dialect::of(options.language)?,
            calls,
        })
    }

    pub fn fill(&self, template: &str, blanks: &[(&str, &str)]) -> String {
        self.expr_printer.float().fill(template, blanks)
    }

    pub fn field_name(&self, field: &Field) -> String {
        let cased = self.dialect.field_cases[field.access as usize].apply(&field.name);
        let template = self.dialect.field_names[field.access as usize];
        self.fill(template, &[("name", &cased)])
    }

    pub fn method_name(&self, name: &str, access: Access) -> String {
        let cased = self.dialect.method_case.apply(name);
        let template = self.dialect.method_names[access as usize];
        self.fill(template, &[("name", &cased)])
    }

    pub fn sequence(&self, name: &str) -> String {
        let variant = self.dialect.variant_case.apply(name);
        let blanks = [("name", self.name), ("variant", &variant)];
        self.fill(self.dialect.sequence, &blanks)
    }

    /// A method's statements, with all that only types have in the language's own words.
    pub fn spelled(&self, body: &[Stmt]) -> Vec<Stmt> {
        let (mut body, dialect) = (body.to_vec(), self.dialect);
        let print = |expr: &Expr| self.expr_printer.expr(expr);
        visit(&mut body, &mut group_mixed_logic);
        visit(&mut body, &mut |expr| match expr {
            Expr::Member(name, arguments) => *expr = self.member(name, std::mem::take(arguments)),
            Expr::Global(name) => *expr = Expr::Spelled(self.sequence(name)),
            Expr::Maths("float", whole) => *expr = self.as_float(&print(&whole[0])),
            Expr::Maths("not", flag) => {
                *expr = Expr::Spelled([dialect.not, &print(&flag[0])].concat())
            }
            Expr::Binary(operator @ "==", _) => *operator = dialect.equals,
            Expr::Binary(operator @ ("&&" | "||"), sides) => {
                let word = if *operator == "&&" {
                    dialect.and
                } else {
                    dialect.or
                };
                let [left, right] = sides.each_ref().map(print);
                *expr = Expr::Spelled(format!("{left} {word} {right}"));
            }
            Expr::Maths("group", inner) => *expr = Expr::Spelled(format!("({})", print(&inner[0]))),
            _ => {}
        });
        body
    }

    fn as_float(&self, whole: &str) -> Expr {
        Expr::Spelled(self.fill(self.dialect.to_float, &[("value", whole)]))
    }

    fn member(&self, name: &str, mut arguments: Vec<Expr>) -> Expr {
        let (class, this) = (self.class, self.dialect.this);
        if let Some(field) = class.fields.iter().find(|it| it.name == name) {
            let name = [this, &self.field_name(field)].concat();
            return match (arguments.pop(), field.start) {
                (Some(index), _) => Expr::Index(name, Box::new(index)),
                (None, Start::Count(_)) => self.as_float(&name),
                (None, _) => Expr::Spelled(name),
            };
        }
        if let Some(method) = class.methods.iter().find(|it| it.name == name) {
            let name = [this, &self.method_name(name, method.access)].concat();
            return match self.is_property(method) {
                true => Expr::Spelled(name),
                false => Expr::Call(name, arguments),
            };
        }
        let curve = class.curves.iter().position(|it| it.0 == name);
        let curve = curve.expect("a type reads only its own members");
        Expr::Call(self.calls[curve].clone(), arguments)
    }

    /// Whether it is read like a field.
    pub fn is_property(&self, method: &Method) -> bool {
        self.dialect.property.is_some()
            && method.kind != MethodKind::Command
            && method.parameters.is_empty()
    }
}

/// Compilers ask for parentheses wherever `&&` and `||` mix.
fn group_mixed_logic(expr: &mut Expr) {
    if let Expr::Binary(outer @ ("&&" | "||"), sides) = expr {
        for side in sides.iter_mut() {
            if matches!(side, Expr::Binary(inner @ ("&&" | "||"), _) if inner != outer) {
                *side = Expr::Maths("group", vec![side.clone()]);
            }
        }
    }
}
