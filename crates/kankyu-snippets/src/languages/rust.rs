use std::f64::consts;

use super::cpp::C_FAMILY;
use super::patterns::*;
use super::syntax::*;
use crate::ir::{Expr, Function, any};
use crate::text::case::Case;

pub static RUST: Syntax = Syntax {
    key: "rust",
    title: "Rust",
    extension: "rs",
    names: Names {
        keywords: "const else enum f32 f64 fn for if impl in let match mut pub return self static \
            struct u32 use",
        reserved: "abstract as async await become box break continue crate do dyn extern false \
            final gen loop macro main mod move override priv ref super trait true try type typeof \
            unsafe unsized virtual where while yield",
        global: Case::Shouting,
        constant: Case::Shouting,
        ..C_FAMILY.names
    },
    floats: Floats {
        single: float("f32"),
        double: float("f64"),
        only: None,
    },
    layout: Layout {
        doc: "///",
        ..C_FAMILY.layout
    },
    module: Module::File,
    globals: Globals {
        constant: GlobalConstant::new("pub const {name}: {float} = {value};"),
        read_constant: Read::new("{name}"),
        table: GlobalTable::new("static {name}: [{float}; {length}] = [\n    {values}\n];"),
        length: Length::new("{name}.len()"),
        attributes: |values| excuse(values.iter().any(|value| looks_known(*value))),
        ..C_FAMILY.globals
    },
    functions: Functions {
        public: Signature::new("pub fn {name}({parameters}) -> {float} {"),
        private: Signature::new("fn {name}({parameters}) -> {float} {"),
        parameter: Declarator::new("{name}: {type}"),
        whole_type: "u32",
        defaults: Defaults::None,
        closes_below: true,
        attributes,
    },
    variables: Variables {
        constant: Binding::new("const {name}: {float} = {value};"),
        whole_constant: Binding::new("const {name}: u32 = {value};"),
        fixed: Binding::new("let {name} = {value};"),
        typed: Some(Binding::new("let {name}: {float} = {value};")),
        mutable: Binding::new("let mut {name} = {value};"),
        rebinding: Rebinding::Shadowing,
        ..C_FAMILY.variables
    },
    control: Control {
        if_then: Branch::new("if {condition} {"),
        else_if: Branch::new("} else if {condition} {"),
        guard: None,
        split_guard: None,
        choice: Some(Choice::new("if {condition} { {first} } else { {second} }")),
        conditional: Choice::new("if {condition} { {first} } else { {second} }"),
        count: Count::new("for {counter} in {from}..{to} {"),
        repeat: Count::new("for _ in 0..{to} {"),
        has_tails: true,
        ..C_FAMILY.control
    },
    maths: &Maths {
        import: "",
        declare_pi: Some(Valued::new("use std::{float}::consts::PI;")),
        pi: "PI",
        calls: Calls::new(
            "{(x)}.{function}({later_arguments})",
            &[
                ("index", "{(x)} as usize"),
                ("square", "{(x)}.powi(2)"),
                ("on_literal", "{float}::{function}({arguments})"),
            ],
        ),
        clamps_by_branching: false,
        has_signed_power: true,
    },
    selector: Selector {
        whole: Dispatch::new(
            "#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum {enum} {
    {variants}
}

pub fn {evaluate}(curve: {enum}, t: {float}) -> {float} {
    match curve {
        {cases}
    }
}",
        ),
        variant: Arm::new("{Variant},"),
        case: Arm::new("{enum}::{Variant} => {function}(t),"),
    },
};

const fn float(name: &'static str) -> Float {
    Float {
        name,
        suffix: "",
        cast: "",
        needs_point: true,
    }
}

/// Clippy denies a literal that looks like a known constant.
fn excuse(needed: bool) -> &'static str {
    if needed {
        "#[allow(clippy::approx_constant)]"
    } else {
        ""
    }
}

fn attributes(function: &mut Function) -> &'static str {
    let is_suspect = |expr: &Expr| matches!(expr, Expr::Number(value) if looks_known(*value));
    excuse(any(&mut function.body, &is_suspect))
}

fn looks_known(value: f64) -> bool {
    use consts::*;
    const KNOWN: [f64; 21] = [
        E,
        PI,
        TAU,
        SQRT_2,
        LN_2,
        LN_10,
        LOG2_E,
        LOG2_10,
        LOG10_2,
        LOG10_E,
        FRAC_1_PI,
        FRAC_2_PI,
        FRAC_1_SQRT_2,
        FRAC_2_SQRT_PI,
        FRAC_PI_2,
        FRAC_PI_3,
        FRAC_PI_4,
        FRAC_PI_6,
        FRAC_PI_8,
        GOLDEN_RATIO,
        EULER_GAMMA,
    ];
    // Clippy wants at least three digits, cut or rounded.
    let digits = value.abs().to_string();
    let last_place = 0.1_f64.powf(digits.len().min(8) as f64 - 2.0);
    digits.len() > 3
        && KNOWN
            .iter()
            .any(|known| (value.abs() - known).abs() < last_place)
}
