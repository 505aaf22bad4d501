use super::cpp::C_FAMILY;
use super::patterns::*;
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
        constant: GlobalConstant::new("const {name} := {value}"),
        read_constant: Read::new("{name}"),
        table: GlobalTable::new("const {name}: Array[float] = [\n\t{values}\n]"),
        length: Length::new("{name}.size()"),
        ..C_FAMILY.globals
    },
    functions: Functions {
        public: Signature::new("static func {name}({parameters}) -> float:"),
        private: Signature::new("static func {name}({parameters}) -> float:"),
        parameter: Declarator::new("{name}: {type}"),
        whole_type: "int",
        defaults: Defaults::InSignature(Declarator::new("{name} := {value}")),
        closes_below: true,
        attributes,
    },
    variables: Variables {
        constant: Binding::new("const {name} := {value}"),
        whole_constant: Binding::new("const {name} := {value}"),
        fixed: Binding::new("var {name} := {value}"),
        mutable: Binding::new("var {name} := {value}"),
        assign: Assignment::new("{name} {operator} {value}"),
        ..C_FAMILY.variables
    },
    control: Control {
        if_then: Branch::new("if {condition}:"),
        else_if: Branch::new("elif {condition}:"),
        otherwise: "else:",
        guard: None,
        split_guard: None,
        choice: None,
        conditional: Choice::new("{first} if {condition} else {second}"),
        operators: &[("&&", "and"), ("||", "or")],
        count: Count::new("for {counter} in range({from}, {to}):"),
        repeat: Count::new("for _i in range({to}):"),
        give_back: Valued::new("return {value}"),
        has_tails: false,
        end: "",
    },
    maths: &Maths {
        import: "",
        declare_pi: None,
        pi: "PI",
        calls: Calls::new(
            "{function}({arguments})",
            &[
                ("clamp", "clampf({arguments})"),
                ("abs", "absf({x})"),
                ("min", "minf({arguments})"),
                ("max", "maxf({arguments})"),
                ("floor", "floorf({x})"),
                ("ln", "log({x})"),
                ("exp2", "pow(2.0, {x})"),
                ("powf", "pow({arguments})"),
                ("index", "int({x})"),
            ],
        ),
        clamps_by_branching: false,
        has_signed_power: true,
    },
    selector: Selector {
        whole: Dispatch::new(
            "enum {enum} {
\t{variants}
}


static func {evaluate}(curve: {enum}, t: float) -> float:
\tvar eased := t
\tmatch curve:
\t\t{cases}
\treturn eased",
        ),
        variant: Arm::new("{VARIANT},"),
        case: Arm::new("{enum}.{VARIANT}:\n\teased = {function}(t)"),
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
