use super::glsl::{SHADER, SHADER_MATHS, USUAL_CALL, only_singles};
use super::patterns::*;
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
        constant: GlobalConstant::new("const {name}: f32 = {value};"),
        table: GlobalTable::new("const {name} = array<f32, {length}>(\n    {values}\n);"),
        trailing_comma: true,
        ..SHADER.globals
    },
    functions: Functions {
        public: Signature::new("fn {name}({parameters}) -> f32 {"),
        private: Signature::new("fn {name}({parameters}) -> f32 {"),
        parameter: Declarator::new("{name}: {type}"),
        whole_type: "i32",
        closes_below: true,
        ..SHADER.functions
    },
    variables: Variables {
        constant: Binding::new("const {name}: f32 = {value};"),
        whole_constant: Binding::new("const {name} = {value};"),
        fixed: Binding::new("let {name} = {value};"),
        mutable: Binding::new("var {name} = {value};"),
        rebinding: Rebinding::Renaming,
        ..SHADER.variables
    },
    control: Control {
        if_then: Branch::new("if {condition} {"),
        else_if: Branch::new("} else if {condition} {"),
        guard: Some(Guard::new("if {condition} { {statement} }")),
        split_guard: None,
        choice: None,
        conditional: Choice::new("select({second}, {first}, {condition})"),
        count: Count::new("for (var {counter} = {from}; {counter} < {to}; {counter}++) {"),
        repeat: Count::new("for (var i = 0; i < {to}; i++) {"),
        ..SHADER.control
    },
    maths: &Maths {
        declare_pi: Some(Valued::new("const PI: f32 = {value};")),
        calls: Calls::new(
            USUAL_CALL,
            &[
                ("saturate", "saturate({x})"),
                ("powf", "pow({arguments})"),
                ("ln", "log({x})"),
                ("index", "i32({x})"),
            ],
        ),
        ..SHADER_MATHS
    },
    selector: Selector {
        whole: Dispatch::new(
            "{variants}

fn {evaluate}(curve: i32, t: f32) -> f32 {
    switch curve {
        {cases}
        default: { return t; }
    }
}",
        ),
        variant: Arm::new("const EASE_{VARIANT} = {index};"),
        case: Arm::new("case EASE_{VARIANT}: { return {function}(t); }"),
    },
    ..SHADER
};
