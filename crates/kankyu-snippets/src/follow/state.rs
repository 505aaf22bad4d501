//! How each language lets a function change both a position and a velocity.

use crate::ir::{Expr, Stmt, rename};
use crate::languages::Language;
use crate::print::ExprPrinter;

pub(super) struct Passing {
    /// The opening of the function `{name}`, as far as the first line of a usual one goes.
    signature: &'static str,
    position: &'static str,
    velocity: &'static str,
    /// What it returns, if it cannot change its arguments.
    result: Option<&'static str>,
}

impl Passing {
    pub fn of(language: Language) -> Self {
        let signature = match language {
            Language::Rust => {
                "pub fn {name}(position: &mut {float}, velocity: &mut {float}, target: {float}, dt: {float}) {"
            }
            Language::CSharp => {
                "public static void {name}(\n    ref {float} position, ref {float} velocity,\n    {float} target, {float} dt)"
            }
            Language::Cpp => {
                "inline void {name}(\n    {float}& position, {float}& velocity, {float} target, {float} dt) {"
            }
            Language::TypeScript => {
                "export function {name}(\n  state: { position: number; velocity: number },\n  target: number,\n  dt: number,\n): void {"
            }
            Language::GdScript => {
                "## Returns the next position as x, and the next velocity as y.\nstatic func {name}(\n\tcurrent: float, velocity: float, target: float, dt: float\n) -> Vector2:"
            }
            Language::Lua => "{local}function {name}(position, velocity, target, dt)",
            Language::Glsl => {
                "void {name}(\n    inout float position, inout float velocity,\n    float target, float dt) {"
            }
            Language::Hlsl => {
                "void {name}(\n    inout float position, inout float velocity,\n    float target, float dt)"
            }
            Language::Wgsl => {
                "fn {name}(\n    position: ptr<function, f32>,\n    velocity: ptr<function, f32>,\n    goal: f32,\n    dt: f32,\n) {"
            }
        };
        let (position, velocity, result) = match language {
            Language::Rust | Language::Wgsl => ("*position", "*velocity", None),
            Language::TypeScript => ("state.position", "state.velocity", None),
            Language::GdScript => ("current", "velocity", Some("Vector2(current, velocity)")),
            Language::Lua => ("position", "velocity", Some("position, velocity")),
            _ => ("position", "velocity", None),
        };
        Self {
            signature,
            position,
            velocity,
            result,
        }
    }

    /// Has `body` read, set and return the state in this way.
    pub fn adopt(&self, body: &mut Vec<Stmt>) {
        for (old, new) in [("position", self.position), ("velocity", self.velocity)] {
            rename(body, old, new);
            rename_assigned(body, old, new);
        }
        body.extend(self.result.map(|result| Stmt::Return(Expr::Local(result))));
    }

    /// `code`, in which the function `name` was printed without parameters, with this signature.
    pub fn signed(
        &self,
        code: &str,
        name: &str,
        expr_printer: ExprPrinter,
        depth: usize,
    ) -> String {
        let blanks = [("parameters", "")];
        let usual = expr_printer.declaration(expr_printer.syntax.functions.public, name, &blanks);
        let new_line = format!("\n{}", expr_printer.syntax.layout.indent.repeat(depth));
        let signature = expr_printer
            .declaration(self.signature, name, &blanks)
            .replace('\n', &new_line);
        code.replacen(usual.lines().next().unwrap_or_default(), &signature, 1)
    }
}

fn rename_assigned(block: &mut [Stmt], old: &str, new: &'static str) {
    for statement in block {
        match statement {
            Stmt::Assign(name, ..) if *name == old => *name = new,
            Stmt::If(_, then, _) => rename_assigned(then, old, new),
            _ => {}
        }
    }
}
