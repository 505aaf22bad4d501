//! C99 that is also C++, in 32-bit floats. Only raylib's examples are written in it.

use super::cpp::C_FAMILY;
use super::patterns::*;
use super::syntax::*;

pub static C: Syntax = Syntax {
    names: Names {
        prefix: "ease_",
        ..C_FAMILY.names
    },
    module: Module::File,
    globals: Globals {
        table: GlobalTable::new("static const float {name}[{length}] = {\n    {values}\n};"),
        ..C_FAMILY.globals
    },
    functions: Functions {
        public: Signature::new("static inline float {name}({parameters}) {"),
        private: Signature::new("static inline float {name}({parameters}) {"),
        defaults: Defaults::None,
        ..C_FAMILY.functions
    },
    variables: Variables {
        constant: Binding::new("const float {name} = {value};"),
        whole_constant: Binding::new("const int {name} = {value};"),
        ..C_FAMILY.variables
    },
    maths: &Maths {
        import: "#include <math.h>",
        declare_pi: Some(Valued::new("const float pi = {value};")),
        pi: "pi",
        calls: Calls::new(
            "{function}f({arguments})",
            &[
                ("clamp", "fminf(fmaxf({x}, {y}), {z})"),
                ("ln", "logf({x})"),
                ("abs", "fabsf({x})"),
                ("min", "fminf({arguments})"),
                ("max", "fmaxf({arguments})"),
                ("powf", "powf({arguments})"),
            ],
        ),
        clamps_by_branching: true,
        has_signed_power: true,
    },
    ..C_FAMILY
};
