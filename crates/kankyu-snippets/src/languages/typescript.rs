use super::cpp::C_FAMILY;
use super::syntax::*;
use crate::ir::Precision;
use crate::text::case::Case;

/// The one kind of number that a scripting language has.
pub(super) const fn only_doubles(name: &'static str, needs_point: bool) -> Floats {
    let float = Float {
        name,
        suffix: "",
        needs_point,
    };
    Floats {
        single: float,
        double: float,
        only: Some(Precision::Double),
    }
}

pub static TYPESCRIPT: Syntax = Syntax {
    key: "typescript",
    title: "TypeScript",
    extension: "ts",
    names: Names {
        keywords: "case class const else enum export for from function if import let number \
            private readonly return switch this void",
        reserved: "extends arguments debugger eval finally implements instanceof null package \
            undefined var with",
        function: Case::Camel,
        global: Case::Shouting,
        constant: Case::Camel,
        variable: Case::Camel,
        prefix: "",
        renamed: &[],
    },
    floats: only_doubles("number", false),
    layout: Layout {
        indent: "  ",
        ..C_FAMILY.layout
    },
    module: Module::File,
    globals: Globals {
        constant: "export const {name} = {value};",
        read_constant: "{name}",
        table: "const {name}: readonly number[] = [\n  {values}\n];",
        length: "{name}.length",
        ..C_FAMILY.globals
    },
    functions: Functions {
        public: "export function {name}({parameters}): number {",
        private: "function {name}({parameters}): number {",
        parameter: "{name}: number",
        defaults: Defaults::InSignature("{name} = {value}"),
        closes_below: true,
        ..C_FAMILY.functions
    },
    variables: Variables {
        constant: "const {name} = {value};",
        whole_constant: "const {name} = {value};",
        fixed: "const {name} = {value};",
        mutable: "let {name} = {value};",
        ..C_FAMILY.variables
    },
    control: Control {
        split_guard: "",
        count: "for (let {counter} = {from}; {counter} < {to}; {counter}++) {",
        repeat: "for (let i = 0; i < {to}; i++) {",
        ..C_FAMILY.control
    },
    maths: &Maths {
        import: "",
        declare_pi: "",
        pi: "Math.PI",
        usual: "Math.{function}({arguments})",
        special: &[
            ("clamp", "Math.min(Math.max({x}, {y}), {z})"),
            ("exp2", "Math.pow(2, {x})"),
            ("powf", "Math.pow({arguments})"),
            ("square", "{(x)} ** 2"),
            ("index", "{x}"),
        ],
        clamps_by_branching: false,
    },
    selector: Selector {
        whole: "export enum {enum} {
  {variants}
}

export function {evaluate}(curve: {enum}, t: number): number {
  switch (curve) {
    {cases}
  }
}",
        variant: "{Variant},",
        case: "case {enum}.{Variant}: return {function}(t);",
    },
};
