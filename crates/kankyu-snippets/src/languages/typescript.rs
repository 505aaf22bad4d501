use super::cpp::C_FAMILY;
use super::patterns::*;
use super::syntax::*;
use crate::ir::Precision;
use crate::text::case::Case;

/// The one kind of number that a scripting language has.
pub(super) const fn only_doubles(name: &'static str, needs_point: bool) -> Floats {
    let float = Float {
        name,
        suffix: "",
        cast: "",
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
        constant: GlobalConstant::new("export const {name} = {value};"),
        read_constant: Read::new("{name}"),
        table: GlobalTable::new("const {name}: readonly number[] = [\n  {values}\n];"),
        length: Length::new("{name}.length"),
        ..C_FAMILY.globals
    },
    functions: Functions {
        public: Signature::new("export function {name}({parameters}): number {"),
        private: Signature::new("function {name}({parameters}): number {"),
        parameter: Declarator::new("{name}: number"),
        defaults: Defaults::InSignature(Declarator::new("{name} = {value}")),
        closes_below: true,
        ..C_FAMILY.functions
    },
    variables: Variables {
        constant: Binding::new("const {name} = {value};"),
        whole_constant: Binding::new("const {name} = {value};"),
        fixed: Binding::new("const {name} = {value};"),
        mutable: Binding::new("let {name} = {value};"),
        ..C_FAMILY.variables
    },
    control: Control {
        split_guard: None,
        operators: &[("==", "==="), ("!=", "!==")],
        count: Count::new("for (let {counter} = {from}; {counter} < {to}; {counter}++) {"),
        repeat: Count::new("for (let i = 0; i < {to}; i++) {"),
        ..C_FAMILY.control
    },
    maths: &Maths {
        import: "",
        declare_pi: None,
        pi: "Math.PI",
        calls: Calls::new(
            "Math.{function}({arguments})",
            &[
                ("clamp", "Math.min(Math.max({x}, {y}), {z})"),
                ("ln", "Math.log({x})"),
                ("exp2", "Math.pow(2, {x})"),
                ("powf", "Math.pow({arguments})"),
                ("square", "{(x)} ** 2"),
                ("index", "{x}"),
            ],
        ),
        clamps_by_branching: false,
        has_signed_power: true,
    },
    selector: Selector {
        whole: Dispatch::new(
            "export enum {enum} {
  {variants}
}

export function {evaluate}(curve: {enum}, t: number): number {
  switch (curve) {
    {cases}
  }
}",
        ),
        variant: Arm::new("{Variant},"),
        case: Arm::new("case {enum}.{Variant}: return {function}(t);"),
    },
};
