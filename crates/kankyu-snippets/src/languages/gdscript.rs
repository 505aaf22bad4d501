use super::cpp::C_FAMILY;
use super::syntax::*;
use super::typescript::only_doubles;
use crate::ir::{Function, Stmt};
use crate::text::case::Case;

pub static GDSCRIPT: Syntax = Syntax {
    key: "gdscript",
    title: "GDScript",
    extension: "gd",
    names: Names {
        keywords: "const elif else enum extends float for func if in int match return static var \
            void",
        global: Case::Shouting,
        constant: Case::Shouting,
        prefix: "ease_",
        renamed: &[("seed", "noise_seed")],
        ..C_FAMILY.names
    },
    floats: only_doubles("float", true),
    layout: Layout {
        indent: "\t",
        comment: "#",
        doc: "##",
        has_xml_docs: false,
        gap: 2,
        breaks_lines: false,
        long_line_excuse: "# gdlint: ignore=max-line-length",
    },
    module: Module::File,
    globals: Globals {
        constant: "const {name} := {value}",
        read_constant: "{name}",
        table: "const {name}: Array[float] = [\n\t{values}\n]",
        length: "{name}.size()",
        ..C_FAMILY.globals
    },
    functions: Functions {
        public: "static func {name}({parameters}) -> float:",
        private: "static func {name}({parameters}) -> float:",
        parameter: "{name}: {type}",
        whole_type: "int",
        defaults: Defaults::InSignature("{name} := {value}"),
        closes_below: true,
        attributes,
    },
    variables: Variables {
        constant: "const {name} := {value}",
        whole_constant: "const {name} := {value}",
        fixed: "var {name} := {value}",
        mutable: "var {name} := {value}",
        assign: "{name} {operator} {value}",
        ..C_FAMILY.variables
    },
    control: Control {
        if_then: "if {condition}:",
        else_if: "elif {condition}:",
        otherwise: "else:",
        guard: "",
        split_guard: "",
        choice: "",
        count: "for {counter} in range({from}, {to}):",
        repeat: "for _i in range({to}):",
        give_back: "return {value}",
        has_tails: false,
        end: "",
    },
    maths: &Maths {
        import: "",
        declare_pi: "",
        pi: "PI",
        usual: "{function}({arguments})",
        special: &[
            ("clamp", "clampf({arguments})"),
            ("abs", "absf({x})"),
            ("min", "minf({arguments})"),
            ("max", "maxf({arguments})"),
            ("floor", "floorf({x})"),
            ("exp2", "pow(2.0, {x})"),
            ("powf", "pow({arguments})"),
            ("index", "int({x})"),
        ],
        clamps_by_branching: false,
    },
    selector: Selector {
        whole: "enum {enum} {
\t{variants}
}


static func {evaluate}(curve: {enum}, t: float) -> float:
\tvar eased := t
\tmatch curve:
\t\t{cases}
\treturn eased",
        variant: "{VARIANT},",
        case: "{enum}.{VARIANT}:\n\teased = {function}(t)",
    },
};

/// The linter allows six returns, and a chain has one for each segment.
fn attributes(function: &mut Function) -> &'static str {
    let branches = function.body.iter().filter(|s| matches!(s, Stmt::If(..)));
    if branches.count() > 5 {
        "# gdlint: disable=max-returns"
    } else {
        ""
    }
}
