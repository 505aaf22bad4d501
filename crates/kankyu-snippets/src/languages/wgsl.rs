use super::glsl::{SHADER, SHADER_MATHS, only_singles};
use super::syntax::*;
use crate::text::case::Case;

pub static WGSL: Syntax = Syntax {
    key: "wgsl",
    title: "WGSL",
    extension: "wgsl",
    names: Names {
        function: Case::Snake,
        variable: Case::Snake,
        ..SHADER.names
    },
    floats: only_singles("f32"),
    globals: Globals {
        constant: "const {name}: f32 = {value};",
        table: "const {name} = array<f32, {length}>(\n    {values}\n);",
        trailing_comma: true,
        ..SHADER.globals
    },
    functions: Functions {
        public: "fn {name}({parameters}) -> f32 {",
        private: "fn {name}({parameters}) -> f32 {",
        parameter: "{name}: {type}",
        whole_type: "i32",
        closes_below: true,
        ..SHADER.functions
    },
    variables: Variables {
        constant: "const {name}: f32 = {value};",
        whole_constant: "const {name} = {value};",
        fixed: "let {name} = {value};",
        mutable: "var {name} = {value};",
        rebinding: Rebinding::Renaming,
        ..SHADER.variables
    },
    control: Control {
        if_then: "if {condition} {",
        else_if: "} else if {condition} {",
        guard: "if {condition} { {statement} }",
        split_guard: "",
        choice: "",
        count: "for (var {counter} = {from}; {counter} < {to}; {counter}++) {",
        repeat: "for (var i = 0; i < {to}; i++) {",
        ..SHADER.control
    },
    maths: &Maths {
        declare_pi: "const PI: f32 = {value};",
        special: &[
            ("saturate", "saturate({x})"),
            ("powf", "pow({arguments})"),
            ("index", "i32({x})"),
        ],
        ..SHADER_MATHS
    },
    selector: Selector {
        whole: "{variants}

fn {evaluate}(curve: i32, t: f32) -> f32 {
    switch curve {
        {cases}
        default: { return t; }
    }
}",
        variant: "const EASE_{VARIANT} = {index};",
        case: "case EASE_{VARIANT}: { return {function}(t); }",
    },
    ..SHADER
};
