//! Snippets use nothing that came or went between Lua 5.1 and 5.4, such as `math.pow`.

use super::cpp::C_FAMILY;
use super::patterns::*;
use super::syntax::*;
use super::typescript::only_doubles;
use crate::text::case::Case;

const LOCAL: Binding = Binding::new("local {name} = {value}");

pub static LUA: Syntax = Syntax {
    key: "lua",
    title: "Lua",
    extension: "lua",
    names: Names {
        keywords: "do else elseif end for function if local or return then",
        reserved: "math nil repeat setmetatable until",
        global: Case::Shouting,
        ..C_FAMILY.names
    },
    floats: only_doubles("", false),
    layout: Layout {
        indent: "  ",
        comment: "--",
        doc: "---",
        ..C_FAMILY.layout
    },
    module: Module::ReturnedTable,
    globals: Globals {
        local: "local ",
        constant: GlobalConstant::new("{local}{name} = {value}"),
        read_constant: Read::new("{name}"),
        table: GlobalTable::new("{local}{name} = {\n  {values}\n}"),
        first_index: 1,
        length: Length::new("#{name}"),
        ..C_FAMILY.globals
    },
    functions: Functions {
        public: Signature::new("{local}function {name}({parameters})"),
        private: Signature::new("{local}function {name}({parameters})"),
        parameter: Declarator::new("{name}"),
        defaults: Defaults::InBody(Declarator::new("{name} = {name} or {value}")),
        ..C_FAMILY.functions
    },
    variables: Variables {
        constant: LOCAL,
        whole_constant: LOCAL,
        fixed: LOCAL,
        typed: None,
        mutable: LOCAL,
        rebinding: Rebinding::Assignment,
        assign: Assignment::new("{name} = {value}"),
        compound_operators: false,
    },
    control: Control {
        if_then: Branch::new("if {condition} then"),
        else_if: Branch::new("elseif {condition} then"),
        otherwise: "else",
        guard: Some(Guard::new("if {condition} then {statement} end")),
        split_guard: None,
        choice: None,
        conditional: Choice::new("{condition} and {first} or {second}"),
        operators: &[("&&", "and"), ("||", "or"), ("!=", "~=")],
        count: Count::new("for {counter} = {from}, {to} - 1 do"),
        repeat: Count::new("for _ = 1, {to} do"),
        give_back: Valued::new("return {value}"),
        has_tails: false,
        end: "end",
    },
    maths: &Maths {
        import: "",
        declare_pi: None,
        pi: "math.pi",
        calls: Calls::new(
            "math.{function}({arguments})",
            &[
                ("clamp", "math.min(math.max({x}, {y}), {z})"),
                ("ln", "math.log({x})"),
                ("exp2", "2 ^ {(x)}"),
                ("powf", "{(x)} ^ {(y)}"),
                ("square", "{(x)} ^ 2"),
                ("tanh", "(1 - 2 / (math.exp(2 * {(x)}) + 1))"),
                ("index", "{x}"),
            ],
        ),
        clamps_by_branching: false,
        has_signed_power: true,
    },
    selector: Selector {
        whole: Dispatch::new(
            "local {enum} = {
  {variants}
}

local FUNCTIONS = {
  {cases}
}

local function {evaluate}(curve, t)
  return FUNCTIONS[curve](t)
end",
        ),
        variant: Arm::new("{Variant} = \"{Variant}\","),
        case: Arm::new("{Variant} = {function},"),
    },
};
