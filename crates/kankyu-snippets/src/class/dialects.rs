//! How each language spells a type with fields and methods. The rest comes from its `Syntax`.

use crate::languages::Language;
use crate::text::case::Case;

/// Where a pair is for a public and a private member, the public one comes first.
pub(crate) struct Dialect {
    /// The type `{name}`, with its `{about}`, `{sequences}`, public `{sliders}`, private `{state}`,
    /// `{methods}` and `{helpers}`.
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
    /// The same for a private array.
    pub array_field: &'static str,
    /// The type of an array of `{count}` floats.
    pub array_type: &'static str,
    /// Such an array of one `{value}`, which `{values}` has that many times. The first is for zeros.
    pub arrays: [&'static str; 2],
    /// Declares the enum of the type `{name}`, with its `{variants}`.
    pub sequences: &'static str,
    /// The name of that enum.
    pub sequence_type: &'static str,
    /// One `{variant}` of it.
    pub sequence: &'static str,
    pub variant_case: Case,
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
    pub or: &'static str,
    pub not: &'static str,
    pub equals: &'static str,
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
        let text = match self.summary.contains('<') {
            true => text
                .replace('&', "&amp;")
                .replace('<', "&lt;")
                .replace('>', "&gt;"),
            false => text.into(),
        };
        self.summary.replace("{text}", &text)
    }
}

const CPP: Dialect = Dialect {
    whole: "{about}
class {name} {
public:
    {sliders}

    {methods}

private:
    {sequences}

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
    array_field: "{float} {name}[{count}] = {value};",
    array_type: "",
    arrays: ["{}", "{{values}}"],
    sequences: "enum class Sequence {\n    {variants}\n};",
    sequence_type: "Sequence",
    sequence: "Sequence::{variant}",
    variant_case: Case::Pascal,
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
    or: "||",
    not: "!",
    equals: "==",
};

const RUST: Dialect = Dialect {
    whole: "{about}
#[derive(Clone, Debug)]
pub struct {name} {
    {sliders}
    {state}
}

{sequences}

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
    array_field: "{name}: {type},",
    array_type: "[{float}; {count}]",
    arrays: ["[{value}; {count}]"; 2],
    sequences: "#[derive(Clone, Copy, Debug, PartialEq)]
{excuse}
enum {name}Sequence {
    {variants}
}",
    sequence_type: "{name}Sequence",
    sequence: "{name}Sequence::{variant}",
    access: ["pub ", ""],
    command: "{access}fn {name}(&mut self{parameters}) {\n    {body}\n}",
    query: "{access}fn {name}(&self{parameters}) -> {type} {\n    {body}\n}",
    one_liners: None,
    before_parameter: ", ",
    whole_type: "usize",
    to_float: "{value} as {float}",
    ..CPP
};

pub(crate) const CSHARP: Dialect = Dialect {
    whole: "{about}
[System.Serializable]
public class {name}
{
    {sequences}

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
    array_field: "private readonly {float}[] {name} = {value};",
    arrays: ["new {float}[{count}]", "{ {values} }"],
    sequences: "private enum Sequence\n{\n    {variants}\n}",
    sequence: "Sequence.{variant}",
    access: ["public ", "private "],
    command: "{access}void {name}({parameters})\n{\n    {body}\n}",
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
    whole: "{sequences}

{about}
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
    array_field: "private readonly {name} = {value};",
    arrays: ["new Array<number>({count}).fill({value})"; 2],
    sequences: "enum {name}Sequence {\n  {variants}\n}",
    sequence: "{name}Sequence.{variant}",
    access: ["", "private "],
    command: "{access}{name}({parameters}): void {\n  {body}\n}",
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
\t{sequences}

\t{sliders}

\t{state}

\t{methods}

\t{helpers}",
    script: Some(
        "class_name {name}
{about}

{sequences}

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
    array_field: "var {name}: Array[float] = {value}",
    arrays: ["[{values}]"; 2],
    sequences: "enum Sequence {\n\t{variants}\n}",
    sequence: "Sequence.{variant}",
    variant_case: Case::Shouting,
    command: "func {name}({parameters}) -> void:\n\t{body}",
    query: "func {name}({parameters}) -> {type}:\n\t{body}",
    one_liners: None,
    to_float: "{value}",
    and: "and",
    or: "or",
    not: "not ",
    ..CPP
};
