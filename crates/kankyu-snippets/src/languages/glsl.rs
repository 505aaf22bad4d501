use super::cpp::C_FAMILY;
use super::syntax::*;
use crate::ir::Precision;
use crate::text::case::Case;

pub static GLSL: Syntax = SHADER;

/// The one kind of float that a shading language has.
pub(super) const fn only_singles(name: &'static str) -> Floats {
    let float = Float {
        name,
        suffix: "",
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
        constant: "const float {name} = {value};",
        read_constant: "{name}",
        table: "const float {name}[{length}] = float[](\n    {values}\n);",
        trailing_comma: false,
        ..C_FAMILY.globals
    },
    functions: Functions {
        public: "float {name}({parameters}) {",
        private: "float {name}({parameters}) {",
        defaults: Defaults::None,
        ..C_FAMILY.functions
    },
    variables: Variables {
        constant: "const float {name} = {value};",
        whole_constant: "const int {name} = {value};",
        fixed: "float {name} = {value};",
        ..C_FAMILY.variables
    },
    control: Control {
        count: "for (int {counter} = {from}; {counter} < {to}; {counter}++) {",
        repeat: "for (int i = 0; i < {to}; i++) {",
        ..C_FAMILY.control
    },
    maths: &SHADER_MATHS,
    selector: Selector {
        whole: "{variants}

float {evaluate}(int curve, float t) {
    switch (curve) {
        {cases}
    }
    return t;
}",
        variant: "const int EASE_{VARIANT} = {index};",
        case: "case EASE_{VARIANT}: return {function}(t);",
    },
};

pub(super) const SHADER_MATHS: Maths = Maths {
    import: "",
    declare_pi: "const float PI = {value};",
    pi: "PI",
    usual: "{function}({arguments})",
    special: &[("powf", "pow({arguments})"), ("index", "int({x})")],
    clamps_by_branching: false,
};
