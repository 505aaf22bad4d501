//! For each language, a program that calls functions of one float. Each reads lines of a
//! function's index and an input from the file `input`, and prints one result a line.

pub mod native;
pub mod scripts;
pub mod shaders;

use kankyu_snippets::{Language, Options, Precision, Snippet};

use crate::workshop::Workshop;

/// The folder of the files that stand in for engines which cannot be installed.
pub const STAND_INS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/compilers/stand_ins");

/// Some code, a function in it, and the inputs to call that on.
#[derive(Clone)]
pub struct Call {
    pub code: String,
    pub entry: String,
    pub inputs: Vec<f64>,
}

impl Call {
    pub fn of(snippet: Snippet, inputs: &[f64]) -> Self {
        Self {
            code: snippet.code,
            entry: snippet.entry,
            inputs: inputs.to_vec(),
        }
    }

    /// Calls a new function `name` after `code`, which gives this `value` of `t` in 32 bits.
    pub fn wrapping(
        language: Language,
        code: &str,
        name: &str,
        value: &str,
        inputs: &[f64],
    ) -> Self {
        let mut entry = name.to_string();
        let function = match language {
            Language::Rust | Language::Wgsl => {
                let result = match language {
                    Language::Rust => value.into(),
                    _ => format!("return {value};"),
                };
                format!("fn {name}(t: f32) -> f32 {{ {result} }}")
            }
            Language::CSharp => {
                entry += ".Value";
                format!("static class @{name} {{ public static float Value(float t) => {value}; }}")
            }
            Language::TypeScript => format!("const {name} = (t: number) => {value};"),
            Language::GdScript => format!("static func {name}(t):\n\treturn {value}"),
            Language::Lua => format!("local function {name}(t) return {value} end"),
            _ => format!("float {name}(float t) {{ return {value}; }}"),
        };
        Self {
            code: format!("{code}\n{function}\n"),
            entry,
            inputs: inputs.to_vec(),
        }
    }
}

/// All the code as one project.
pub fn pasted(calls: &[Call]) -> String {
    let mut parts: Vec<&str> = calls.iter().map(|call| call.code.as_str()).collect();
    parts.dedup();
    parts.join("\n")
}

pub fn entries(calls: &[Call]) -> String {
    calls
        .iter()
        .map(|call| call.entry.as_str())
        .collect::<Vec<_>>()
        .join(",\n")
}

/// The cases of a `switch`. A pointer to a function would lose its default arguments.
pub fn cases(calls: &[Call]) -> String {
    let case = |(index, call): (usize, &Call)| format!("case {index}: return {}(t);\n", call.entry);
    calls.iter().enumerate().map(case).collect()
}

pub fn input(calls: &[Call]) -> String {
    let lines = calls
        .iter()
        .enumerate()
        .flat_map(|(index, call)| call.inputs.iter().map(move |t| format!("{index} {t}\n")));
    lines.collect()
}

pub fn results(calls: &[Call], output: &str) -> Vec<Vec<f64>> {
    let mut values = output
        .lines()
        .map(|line| line.trim().parse().unwrap_or(f64::NAN));
    let results = calls.iter().map(|call| {
        call.inputs
            .iter()
            .map(|_| values.next().expect("a line for each input"))
            .collect()
    });
    results.collect()
}

/// Options for each float width that the language has.
pub fn widths(language: Language) -> Vec<Options> {
    let both = vec![Precision::Single, Precision::Double];
    let with = |precision| {
        let mut options = Options::new(language);
        options.precision = precision;
        options
    };
    language
        .only_precision()
        .map_or(both, |only| vec![only])
        .into_iter()
        .map(with)
        .collect()
}

pub fn numbered(options: &Options, stem: &str, index: usize) -> Options {
    let mut options = options.clone();
    options.name = Some(format!("{stem}{index}").parse().unwrap());
    options
}

/// Compiles the calls' code together, with warnings as errors, and gives each call's results.
pub fn run(name: &str, options: &Options, calls: &[Call]) -> Vec<Vec<f64>> {
    let shop = Workshop::new(&format!(
        "{name}-{}-{:?}",
        options.language.key(),
        options.precision
    ));
    shop.write("input", &input(calls));
    let (code, functions) = (pasted(calls), entries(calls));
    let single = options.precision == Precision::Single;
    let float = if single { "float" } else { "double" };
    let output = match options.language {
        Language::Rust => {
            native::rust(&shop, &code, &functions, if single { "f32" } else { "f64" })
        }
        Language::CSharp => native::csharp(&shop, calls, float, options.maths.is_some()),
        Language::Cpp => native::cpp(&shop, calls, float),
        Language::TypeScript => scripts::typescript(&shop, &code, &functions),
        Language::GdScript => scripts::gdscript(&shop, calls),
        Language::Lua => scripts::lua(&shop, calls),
        Language::Glsl => shaders::glsl(&shop, calls),
        Language::Hlsl => shaders::hlsl(&shop, calls),
        Language::Wgsl => shaders::wgsl(&shop, calls),
        other => panic!("no runner for {other:?}"),
    };
    results(calls, &output)
}
