//! How each language lets a function change both a position and a velocity.

use crate::ir::{Expr, Function, OwnSignature, Parameter, Stmt, rename};
use crate::languages::Language;
use crate::text::lines::lines;

/// Has `function`, which is written for the variables `position` and `velocity`, take and give them
/// in the language's way.
pub(super) fn pass_state(function: &mut Function, language: Language) {
    // What it returns, if it cannot change its arguments.
    let (position, velocity, result) = match language {
        Language::Rust | Language::Wgsl => ("*position", "*velocity", None),
        Language::TypeScript => ("state.position", "state.velocity", None),
        Language::GdScript => ("current", "velocity", Some("Vector2(current, velocity)")),
        Language::Lua => ("position", "velocity", Some("position, velocity")),
        _ => ("position", "velocity", None),
    };
    let body = &mut function.body;
    for (old, new) in [("position", position), ("velocity", velocity)] {
        rename(body, old, new);
        rename_assigned(body, old, new);
    }
    body.extend(result.map(|result| Stmt::Return(Expr::Local(result))));
    function.parameters.insert(1, Parameter::float("velocity"));
    function.signature = signature(language);
    if language == Language::GdScript {
        function.about += "\nReturns the next position as x, and the next velocity as y.";
    }
}

/// `None` where the usual signature serves.
fn signature(language: Language) -> Option<OwnSignature> {
    Some(match language {
        Language::Lua => return None,
        Language::Rust => |name, float| {
            lines![
                "pub fn {name}(",
                "    position: &mut {float},",
                "    velocity: &mut {float},",
                "    target: {float},",
                "    dt: {float},",
                ") {{",
            ]
        },
        Language::CSharp => |name, float| {
            lines![
                "public static void {name}(",
                "    ref {float} position, ref {float} velocity,",
                "    {float} target, {float} dt)",
                "{{",
            ]
        },
        Language::Cpp => |name, float| {
            lines![
                "inline void {name}(",
                "    {float}& position, {float}& velocity, {float} target, {float} dt) {{",
            ]
        },
        Language::TypeScript => |name, _| {
            lines![
                "export function {name}(",
                "  state: {{ position: number; velocity: number }},",
                "  target: number,",
                "  dt: number,",
                "): void {{",
            ]
        },
        Language::GdScript => |name, _| {
            lines![
                "static func {name}(",
                "\tcurrent: float, velocity: float, target: float, dt: float",
                ") -> Vector2:",
            ]
        },
        Language::Glsl => |name, _| shader_signature(name) + " {",
        Language::Hlsl => |name, _| shader_signature(name) + "\n{",
        Language::Wgsl => |name, _| {
            lines![
                "fn {name}(",
                "    position: ptr<function, f32>,",
                "    velocity: ptr<function, f32>,",
                "    goal: f32,",
                "    dt: f32,",
                ") {{",
            ]
        },
    })
}

fn shader_signature(name: &str) -> String {
    lines![
        "void {name}(",
        "    inout float position, inout float velocity,",
        "    float target, float dt)",
    ]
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
