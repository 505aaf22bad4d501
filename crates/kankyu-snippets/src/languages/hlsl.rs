use super::cpp::C_FAMILY;
use super::csharp::ALLMAN;
use super::glsl::{SHADER, SHADER_MATHS, USUAL_CALL};
use super::patterns::*;
use super::syntax::*;
use crate::text::case::Case;

pub static HLSL: Syntax = Syntax {
    key: "hlsl",
    title: "HLSL",
    extension: "hlsl",
    names: Names {
        function: Case::Pascal,
        global: Case::Pascal,
        constant: Case::Camel,
        ..SHADER.names
    },
    globals: Globals {
        constant: GlobalConstant::new("static const float {name} = {value};"),
        table: GlobalTable::new("static const float {name}[{length}] =\n{\n    {values}\n};"),
        ..SHADER.globals
    },
    functions: Functions {
        public: Signature::new("float {name}({parameters})\n{"),
        private: Signature::new("float {name}({parameters})\n{"),
        ..C_FAMILY.functions
    },
    control: Control {
        // Before HLSL 2021, `?:` works out both sides.
        choice: None,
        ..ALLMAN
    },
    maths: &Maths {
        // Unity's shader library has a macro named PI.
        declare_pi: Some(Valued::new("const float pi = {value};")),
        pi: "pi",
        calls: Calls::new(
            USUAL_CALL,
            &[
                ("saturate", "saturate({x})"),
                // The base is never negative, but the compiler warns unless it can see that.
                ("powf", "pow(abs({x}), {y})"),
                ("ln", "log({x})"),
                ("index", "(int){(x)}"),
            ],
        ),
        ..SHADER_MATHS
    },
    selector: Selector {
        whole: Dispatch::new(
            "{variants}

float {evaluate}(int curve, float t)
{
    switch (curve)
    {
        {cases}
        default: return t;
    }
}",
        ),
        variant: Arm::new("static const int EASE_{VARIANT} = {index};"),
        ..SHADER.selector
    },
    ..SHADER
};
