//! How each language spells a type with fields and methods. The rest comes from its `Syntax`.

use crate::languages::Language;
use crate::text::case::Case;

/// Where a pair is for a public and a private member, the public one comes first.
pub(super) struct Dialect {
    /// The type `{name}`, with its `{about}`, `{sliders}`, `{state}`, `{methods}` and `{helpers}`.
    /// `{starts}` gives the fields their values, where their declarations cannot.
    pub whole: &'static str,
    /// The same as a whole script with its `{tables}`, where a file is itself a type.
    pub script: Option<&'static str>,
    /// The comment `{text}` on a public type or member.
    summary: &'static str,
    /// The cases of public and private fields.
    pub field_cases: [Case; 2],
    pub method_case: Case,
    /// A field's name, from the `{name}` in its case.
    pub field_names: [&'static str; 2],
    /// The same for a method.
    pub method_names: [&'static str; 2],
    /// What goes before a member's name in a method.
    pub this: &'static str,
    /// Declares the field `{name}` of this `{type}`, which starts as `{value}`.
    pub fields: [&'static str; 2],
    /// The words for a method's `{access}`.
    pub access: [&'static str; 2],
    /// A method with a `{name}`, `{parameters}` and a `{body}`, which changes the object.
    pub command: &'static str,
    /// One that gives a value of this `{type}`.
    pub query: &'static str,
    /// One without parameters, where that is read like a field.
    pub property: Option<&'static str>,
    /// A query and a property that only give a `{value}`, where there is a short form.
    pub one_liners: Option<[&'static str; 2]>,
    /// What comes before each parameter, where the object is the first.
    pub before_parameter: &'static str,
    pub flag_type: &'static str,
    pub whole_type: &'static str,
    /// A whole `{value}` as a float.
    pub to_float: &'static str,
    pub and: &'static str,
    pub not: &'static str,
    pub equals: &'static str,
    /// Leaves a command.
    pub leave: &'static str,
}

impl Dialect {
    pub fn of(language: Language) -> Option<&'static Self> {
        match language {
            Language::Rust => Some(&RUST),
            Language::CSharp => Some(&CSHARP),
            Language::Cpp => Some(&CPP),
            Language::TypeScript => Some(&TYPESCRIPT),
            Language::GdScript => Some(&GDSCRIPT),
            _ => None,
        }
    }

    /// A public type's or member's comment.
    pub fn summary(&self, text: &str) -> String {
        self.summary.replace("{text}", text)
    }
}

const CPP: Dialect = Dialect {
    whole: "{about}
class {name} {
public:
    {sliders}

    {methods}

private:
    {helpers}

    {state}
};",
    script: None,
    summary: "// {text}",
    field_cases: [Case::Snake; 2],
    method_case: Case::Snake,
    field_names: ["{name}", "{name}_"],
    method_names: ["{name}"; 2],
    this: "",
    fields: ["{type} {name} = {value};"; 2],
    access: [""; 2],
    command: "void {name}({parameters}) {\n    {body}\n}",
    query: "{type} {name}({parameters}) const {\n    {body}\n}",
    property: None,
    one_liners: Some(["{type} {name}({parameters}) const { return {value}; }"; 2]),
    before_parameter: "",
    flag_type: "bool",
    whole_type: "int",
    to_float: "static_cast<{float}>({value})",
    and: "&&",
    not: "!",
    equals: "==",
    leave: "return;",
};

const RUST: Dialect = Dialect {
    whole: "{about}
#[derive(Clone, Debug)]
pub struct {name} {
    {sliders}
    {state}
}

{attributes}
impl Default for {name} {
    fn default() -> Self {
        Self {
            {starts}
        }
    }
}

impl {name} {
    {methods}

    {helpers}
}",
    summary: "/// {text}",
    field_names: ["{name}"; 2],
    this: "self.",
    fields: ["pub {name}: {type},", "{name}: {type},"],
    access: ["pub ", ""],
    command: "pub fn {name}(&mut self{parameters}) {\n    {body}\n}",
    query: "{access}fn {name}(&self{parameters}) -> {type} {\n    {body}\n}",
    one_liners: None,
    before_parameter: ", ",
    whole_type: "usize",
    to_float: "{value} as {float}",
    ..CPP
};

pub(super) const CSHARP: Dialect = Dialect {
    whole: "{about}
[System.Serializable]
public class {name}
{
    {sliders}

    {state}

    {methods}

    {helpers}
}",
    summary: "/// <summary>{text}</summary>",
    field_cases: [Case::Pascal, Case::Camel],
    method_case: Case::Pascal,
    field_names: ["{name}"; 2],
    fields: [
        "public {type} {name} = {value};",
        "private {type} {name} = {value};",
    ],
    access: ["public ", "private "],
    command: "public void {name}({parameters})\n{\n    {body}\n}",
    query: "{access}{type} {name}({parameters})\n{\n    {body}\n}",
    property: Some("{access}{type} {name}\n{\n    get\n    {\n        {body}\n    }\n}"),
    one_liners: Some([
        "{access}{type} {name}({parameters}) => {value};",
        "{access}{type} {name} => {value};",
    ]),
    to_float: "{value}",
    ..CPP
};

const TYPESCRIPT: Dialect = Dialect {
    whole: "{about}
export class {name} {
  {sliders}

  {state}

  {methods}

  {helpers}
}",
    field_cases: [Case::Camel; 2],
    method_case: Case::Camel,
    field_names: ["{name}"; 2],
    this: "this.",
    fields: ["{name} = {value};", "private {name} = {value};"],
    access: ["", "private "],
    command: "{name}({parameters}): void {\n  {body}\n}",
    query: "{access}{name}({parameters}): {type} {\n  {body}\n}",
    property: Some("{access}get {name}(): {type} {\n  {body}\n}"),
    one_liners: None,
    flag_type: "boolean",
    to_float: "{value}",
    equals: "===",
    ..CPP
};

const GDSCRIPT: Dialect = Dialect {
    whole: "{about}
class {name}:
\t{sliders}

\t{state}

\t{methods}

\t{helpers}",
    script: Some(
        "class_name {name}
{about}

{tables}

{sliders}

{state}


{methods}


{helpers}",
    ),
    summary: "## {text}",
    field_names: ["{name}", "_{name}"],
    method_names: ["{name}", "_{name}"],
    fields: ["var {name} := {value}"; 2],
    command: "func {name}({parameters}) -> void:\n\t{body}",
    query: "func {name}({parameters}) -> {type}:\n\t{body}",
    one_liners: None,
    to_float: "{value}",
    and: "and",
    not: "not ",
    leave: "return",
    ..CPP
};
