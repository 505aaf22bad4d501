//! Snippets have no `M_PI`, which MSVC hides, and no `std::min` or `std::max`, which `windows.h`
//! breaks.

use super::patterns::*;
use super::syntax::*;
use crate::text::case::Case;

pub static CPP: Syntax = C_FAMILY;

/// The other languages start from this.
pub(super) const C_FAMILY: Syntax = Syntax {
    key: "cpp",
    title: "C++",
    extension: "hpp",
    names: Names {
        keywords: "auto case class const constexpr double else enum float for if include inline \
            int namespace private public return static struct switch using void",
        reserved: "alignas alignof and and_eq asm assert bitand bitor bool break catch cdecl char \
            char16_t char32_t char8_t co_await co_return co_yield compl concept const_cast \
            consteval constinit continue decltype default delete do dynamic_cast errno explicit \
            export extern false far friend goto interface linux long math_errhandling max min \
            mutable near new noexcept not not_eq nullptr offsetof operator or or_eq pascal \
            protected register reinterpret_cast requires short signed sizeof small static_assert \
            static_cast std template this thread_local throw true try typedef typeid typename \
            typeof union unix unsigned virtual volatile wchar_t while xor xor_eq",
        function: Case::Snake,
        global: Case::Snake,
        constant: Case::Snake,
        variable: Case::Snake,
        prefix: "",
        renamed: &[],
    },
    floats: Floats {
        single: Float {
            name: "float",
            suffix: "f",
            cast: "",
            needs_point: true,
        },
        double: Float {
            name: "double",
            suffix: "",
            cast: "",
            needs_point: true,
        },
        only: None,
    },
    layout: Layout {
        indent: "    ",
        comment: "//",
        doc: "//",
        has_xml_docs: false,
        gap: 1,
        breaks_lines: true,
        long_line_excuse: "",
    },
    module: Module::Namespace,
    globals: Globals {
        local: "",
        // Clang warns of a variable that the file does not use, but not of a function.
        constant: GlobalConstant::new("constexpr {float} {name}() { return {value}; }"),
        read_constant: Read::new("{name}()"),
        table: GlobalTable::new("constexpr {float} {name}[{length}] = {\n    {values}\n};"),
        trailing_comma: true,
        first_index: 0,
        length: Length::new("{length}"),
        attributes: |_| "",
    },
    functions: Functions {
        public: Signature::new("inline {float} {name}({parameters}) {"),
        private: Signature::new("inline {float} {name}({parameters}) {"),
        parameter: Declarator::new("{type} {name}"),
        whole_type: "int",
        defaults: Defaults::InSignature(Declarator::new("{type} {name} = {value}")),
        closes_below: false,
        attributes: |_| "",
    },
    variables: Variables {
        constant: Binding::new("constexpr {float} {name} = {value};"),
        whole_constant: Binding::new("constexpr int {name} = {value};"),
        fixed: Binding::new("const {float} {name} = {value};"),
        typed: None,
        mutable: Binding::new("{float} {name} = {value};"),
        rebinding: Rebinding::Assignment,
        assign: Assignment::new("{name} {operator} {value};"),
        compound_operators: true,
    },
    control: Control {
        if_then: Branch::new("if ({condition}) {"),
        else_if: Branch::new("} else if ({condition}) {"),
        otherwise: "} else {",
        guard: Some(Guard::new("if ({condition}) {statement}")),
        split_guard: Some(Guard::new("if ({condition})\n    {statement}")),
        choice: Some(Choice::new("return {condition} ? {first} : {second};")),
        conditional: Choice::new("{condition} ? {first} : {second}"),
        operators: &[],
        count: Count::new("for (int {counter} = {from}; {counter} < {to}; ++{counter}) {"),
        repeat: Count::new("for (int i = 0; i < {to}; ++i) {"),
        give_back: Valued::new("return {value};"),
        has_tails: false,
        end: "}",
    },
    maths: &Maths {
        import: "#include <cmath>",
        declare_pi: Some(Valued::new("constexpr {float} pi = {value};")),
        pi: "pi",
        calls: Calls::new(
            "std::{function}({arguments})",
            &[
                ("clamp", "std::fmin(std::fmax({x}, {y}), {z})"),
                ("ln", "std::log({x})"),
                ("index", "static_cast<int>({x})"),
                ("abs", "std::fabs({x})"),
                ("min", "std::fmin({arguments})"),
                ("max", "std::fmax({arguments})"),
                ("powf", "std::pow({arguments})"),
            ],
        ),
        clamps_by_branching: true,
        has_signed_power: true,
    },
    selector: Selector {
        whole: Dispatch::new(
            "enum class {enum} {
    {variants}
};

inline {float} {evaluate}({enum} curve, {float} t) {
    switch (curve) {
        {cases}
    }
    return t;
}",
        ),
        variant: Arm::new("{Variant},"),
        case: Arm::new("case {enum}::{Variant}: return {function}(t);"),
    },
};
