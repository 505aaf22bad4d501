//! C99 that is also C++, in 32-bit floats. Only raylib's examples are written in it.

use super::cpp::C_FAMILY;
use super::syntax::*;

pub static C: Syntax = Syntax {
    names: Names {
        prefix: "ease_",
        ..C_FAMILY.names
    },
    module: Module::File,
    globals: Globals {
        table: "static const float {name}[{length}] = {\n    {values}\n};",
        ..C_FAMILY.globals
    },
    functions: Functions {
        public: "static inline float {name}({parameters}) {",
        private: "static inline float {name}({parameters}) {",
        defaults: Defaults::None,
        ..C_FAMILY.functions
    },
    variables: Variables {
        constant: "const float {name} = {value};",
        whole_constant: "const int {name} = {value};",
        ..C_FAMILY.variables
    },
    maths: &Maths {
        import: "#include <math.h>",
        declare_pi: "const float pi = {value};",
        pi: "pi",
        usual: "{function}f({arguments})",
        special: &[
            ("clamp", "fminf(fmaxf({x}, {y}), {z})"),
            ("abs", "fabsf({x})"),
            ("min", "fminf({arguments})"),
            ("max", "fmaxf({arguments})"),
            ("powf", "powf({arguments})"),
        ],
        clamps_by_branching: true,
    },
    ..C_FAMILY
};
