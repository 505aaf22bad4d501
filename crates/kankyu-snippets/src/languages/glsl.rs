use super::cpp::C_FAMILY;
use super::patterns::*;
use super::syntax::*;
use crate::ir::Precision;
use crate::text::case::Case;

pub static GLSL: Syntax = SHADER;

/// The one kind of float that a shading language has.
pub(super) const fn only_singles(name: &'static str) -> Floats {
    let float = Float {
        name,
        suffix: "",
        cast: "",
        needs_point: true,
    };
    Floats {
        single: float,
        double: float,
        only: Some(Precision::Single),
    }
}

/// The other shading languages start from this.
pub(super) const SHADER: Syntax = Syntax {
    key: "glsl",
    title: "GLSL",
    extension: "glsl",
    names: Names {
        keywords: "case const default else f32 float fn for i32 if int let return static switch var",
        function: Case::Camel,
        global: Case::Shouting,
        constant: Case::Shouting,
        variable: Case::Camel,
        prefix: "ease_",
        ..C_FAMILY.names
    },
    floats: only_singles("float"),
    layout: C_FAMILY.layout,
    module: Module::File,
    globals: Globals {
        constant: GlobalConstant::new("const float {name} = {value};"),
        read_constant: Read::new("{name}"),
        table: GlobalTable::new("const float {name}[{length}] = float[](\n    {values}\n);"),
        trailing_comma: false,
        ..C_FAMILY.globals
    },
    functions: Functions {
        public: Signature::new("float {name}({parameters}) {"),
        private: Signature::new("float {name}({parameters}) {"),
        defaults: Defaults::None,
        ..C_FAMILY.functions
    },
    variables: Variables {
        constant: Binding::new("const float {name} = {value};"),
        whole_constant: Binding::new("const int {name} = {value};"),
        fixed: Binding::new("float {name} = {value};"),
        ..C_FAMILY.variables
    },
    control: Control {
        count: Count::new("for (int {counter} = {from}; {counter} < {to}; {counter}++) {"),
        repeat: Count::new("for (int i = 0; i < {to}; i++) {"),
        ..C_FAMILY.control
    },
    maths: &SHADER_MATHS,
    selector: Selector {
        whole: Dispatch::new(
            "{variants}

float {evaluate}(int curve, float t) {
    switch (curve) {
        {cases}
    }
    return t;
}",
        ),
        variant: Arm::new("const int EASE_{VARIANT} = {index};"),
        case: Arm::new("case EASE_{VARIANT}: return {function}(t);"),
    },
};

pub(super) const USUAL_CALL: &str = "{function}({arguments})";

pub(super) const SHADER_MATHS: Maths = Maths {
    import: "",
    declare_pi: Some(Valued::new("const float PI = {value};")),
    pi: "PI",
    calls: Calls::new(
        USUAL_CALL,
        &[
            ("powf", "pow({arguments})"),
            ("ln", "log({x})"),
            ("index", "int({x})"),
        ],
    ),
    clamps_by_branching: false,
    has_signed_power: false,
};
