use super::cpp::C_FAMILY;
use super::patterns::*;
use super::syntax::*;
use crate::text::case::Case;

pub static CSHARP: Syntax = Syntax {
    key: "csharp",
    title: "C#",
    extension: "cs",
    names: Names {
        keywords: "bool case class const default double else enum float for if int namespace new \
            partial private public readonly return static switch this throw using void",
        reserved: "Easing Equals Finalize GetHashCode GetType Main Math MathF Mathf \
            MemberwiseClone ReferenceEquals System ToString",
        function: Case::Pascal,
        global: Case::Pascal,
        constant: Case::Pascal,
        variable: Case::Camel,
        prefix: "",
        renamed: &[],
    },
    floats: Floats {
        single: Float {
            cast: "(float)",
            needs_point: false,
            ..C_FAMILY.floats.single
        },
        ..C_FAMILY.floats
    },
    layout: Layout {
        doc: "///",
        has_xml_docs: true,
        ..C_FAMILY.layout
    },
    module: Module::Class,
    globals: Globals {
        constant: GlobalConstant::new("public const {float} {name} = {value};"),
        read_constant: Read::new("{name}"),
        table: GlobalTable::new("private static readonly {float}[] {name} =\n{\n    {values}\n};"),
        length: Length::new("{name}.Length"),
        ..C_FAMILY.globals
    },
    functions: Functions {
        public: Signature::new("public static {float} {name}({parameters})\n{"),
        private: Signature::new("private static {float} {name}({parameters})\n{"),
        ..C_FAMILY.functions
    },
    variables: Variables {
        constant: Binding::new("const {float} {name} = {value};"),
        whole_constant: Binding::new("const int {name} = {value};"),
        fixed: Binding::new("{float} {name} = {value};"),
        ..C_FAMILY.variables
    },
    control: ALLMAN,
    maths: &PORTABLE,
    selector: Selector {
        whole: Dispatch::new(
            "public enum {enum}
{
    {variants}
}

public static {float} {evaluate}({enum} curve, {float} t)
{
    switch (curve)
    {
        {cases}
        default: throw new System.ArgumentOutOfRangeException(nameof(curve));
    }
}",
        ),
        variant: Arm::new("{Variant},"),
        case: Arm::new("case {enum}.{Variant}: return {function}(t);"),
    },
};

/// Each brace on a line of its own.
pub(super) const ALLMAN: Control = Control {
    if_then: Branch::new("if ({condition})\n{"),
    else_if: Branch::new("}\nelse if ({condition})\n{"),
    otherwise: "}\nelse\n{",
    count: Count::new("for (int {counter} = {from}; {counter} < {to}; {counter}++)\n{"),
    repeat: Count::new("for (int i = 0; i < {to}; i++)\n{"),
    ..C_FAMILY.control
};

/// It has no `using`, so that one snippet can be pasted below another, and no `MathF` or
/// `Math.Clamp`, which .NET Standard 2.0 lacks.
pub static PORTABLE: Maths = Maths {
    import: "",
    declare_pi: Some(Valued::new("const {float} Pi = {cast}System.Math.PI;")),
    pi: "Pi",
    calls: Calls::new(
        "{cast}System.Math.{Function}({arguments})",
        &[
            ("clamp", "System.Math.Min(System.Math.Max({x}, {y}), {z})"),
            ("index", "(int){(x)}"),
            ("abs", "System.Math.Abs({x})"),
            ("min", "System.Math.Min({arguments})"),
            ("max", "System.Math.Max({arguments})"),
            ("ln", "{cast}System.Math.Log({x})"),
            ("exp2", "{cast}System.Math.Pow(2, {x})"),
            ("powf", "{cast}System.Math.Pow({arguments})"),
        ],
    ),
    clamps_by_branching: true,
    has_signed_power: true,
};

/// Unity's, for 32 bits only.
pub static UNITY: Maths = Maths {
    import: "using UnityEngine;",
    declare_pi: None,
    pi: "Mathf.PI",
    calls: Calls::new(
        "Mathf.{Function}({arguments})",
        &[
            ("saturate", "Mathf.Clamp01({x})"),
            ("index", "(int){(x)}"),
            ("ln", "Mathf.Log({x})"),
            ("exp2", "Mathf.Pow(2f, {x})"),
            ("powf", "Mathf.Pow({arguments})"),
            ("tanh", "(float)System.Math.Tanh({x})"),
        ],
    ),
    clamps_by_branching: false,
    has_signed_power: true,
};

/// .NET Standard 2.1 and later, in 32 bits.
pub static CURRENT_SINGLE: Maths = Maths {
    import: "using System;",
    declare_pi: None,
    pi: "MathF.PI",
    calls: Calls::new(
        "MathF.{Function}({arguments})",
        &[
            ("clamp", "Math.Clamp({arguments})"),
            ("index", "(int){(x)}"),
            ("ln", "MathF.Log({x})"),
            ("exp2", "MathF.Pow(2f, {x})"),
            ("powf", "MathF.Pow({arguments})"),
        ],
    ),
    clamps_by_branching: false,
    has_signed_power: true,
};

/// The same in 64 bits.
pub static CURRENT_DOUBLE: Maths = Maths {
    pi: "Math.PI",
    calls: Calls::new(
        "Math.{Function}({arguments})",
        &[
            ("index", "(int){(x)}"),
            ("ln", "Math.Log({x})"),
            ("exp2", "Math.Pow(2.0, {x})"),
            ("powf", "Math.Pow({arguments})"),
        ],
    ),
    ..CURRENT_SINGLE
};
