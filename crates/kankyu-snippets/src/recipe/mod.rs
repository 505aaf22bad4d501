//! A [`Recipe`] as source code: a small type with its commands, `update(dt)` and the values to draw
//! with, and the easing functions that it calls.
//!
//! ```
//! use kankyu_snippets::{Language, Options, recipe};
//!
//! let jump = "jump(height=80)".parse()?;
//! let snippet = recipe::code(&jump, &Options::new(Language::CSharp)).unwrap();
//! assert!(snippet.code.contains("public float Height = 80f;"));
//! # Ok::<(), kankyu::Error>(())
//! ```

mod css;
mod dialects;
mod follow_axis;
mod members;
mod unity;
mod writer;

use kankyu::recipes::Recipe;
use kankyu::{Curve, blueprint};

pub use css::css;
pub use unity::unity_component;

use crate::ir::Program;
use crate::languages::Language;
use crate::languages::syntax::Module;
use crate::link::Linker;
use crate::options::{Options, Style};
use crate::print::Printer;
use crate::snippet::{PENNER_CREDIT, Snippet};
use crate::text::case::{Case, snake};
use crate::text::template::fill;
use dialects::Dialect;
use writer::Writer;

/// The languages that have [`code`] for every recipe.
pub const LANGUAGES: &[Language] = &[
    Language::Rust,
    Language::CSharp,
    Language::Cpp,
    Language::TypeScript,
    Language::GdScript,
];

/// A file that compiles by itself, in one of [`LANGUAGES`]. The sliders are public fields.
///
/// The type is named after the recipe, as `DialogPop`. A name in `options`, such as `menu`, makes
/// it `MenuMotion`. Of the other options, it reads `language`, `precision`, `namespace`, `class`
/// and `maths`.
pub fn code(recipe: &Recipe, options: &Options) -> Option<Snippet> {
    let code = file(
        recipe,
        options,
        options.expr_printer().maths.import,
        "{type}",
    )?;
    Some(Snippet::exact(code, String::new()))
}

/// The curves that a recipe's type calls, each with its track's name in snake case.
pub(crate) fn curves(recipe: &Recipe) -> Vec<(String, Curve)> {
    let tracks = recipe.tracks();
    let named =
        tracks.filter_map(|(track, drive)| Some((snake(track.name), drive.curve()?.clone())));
    named.collect()
}

/// The type alone, named `base_name` in Pascal case. It calls each of its [`curves`] as `calls` spells
/// it, and needs the language's maths import. In GDScript it is an inner class.
pub(crate) fn definition(
    recipe: &Recipe,
    base_name: &str,
    options: &Options,
    calls: &[String],
) -> Option<String> {
    let writer = Writer::new(recipe, options, calls)?;
    Some(writer.whole(writer.dialect.whole, &Case::Pascal.apply(base_name), "") + "\n")
}

/// The ending keeps a chosen name from being that of a member, or of one of an engine's types.
fn type_name(recipe: &Recipe, options: &Options) -> String {
    let ending = if options.name.is_some() { "Motion" } else { "" };
    Case::Pascal.apply(&options.base_name(recipe.key())) + ending
}

/// A whole file. The recipe's type fills the blank `{type}` of `around`.
fn file(recipe: &Recipe, options: &Options, imports: &str, around: &str) -> Option<String> {
    // A script's functions are its own. Elsewhere the base name keeps two recipes' apart.
    let base_name = match Dialect::of(options.language)?.script {
        Some(_) => String::new(),
        None => options.base_name(recipe.key()),
    };
    let expr_printer = options.expr_printer();
    let (names, curves): (Vec<String>, Vec<Curve>) = curves(recipe).into_iter().unzip();
    let mut tuned = options.clone();
    tuned.style = Style::Tuned;
    let mut linker = Linker::new(expr_printer, &tuned, &base_name, &curves);
    let scope = linker.scope.clone();
    let is_in_class = expr_printer.syntax.module == Module::Class;
    let mut calls = Vec::new();
    for (name, curve) in names.iter().zip(&curves) {
        let base_name = snake(&format!("{base_name} {name}"));
        calls.push(match is_in_class {
            true => format!("{}.{}", scope.class, linker.curve(curve, &base_name)),
            false => linker.private_curve(curve, &base_name).0,
        });
    }
    let writer = Writer::new(recipe, options, &calls)?;
    let mut program = linker.finish();
    let print = |program| {
        let text = Printer::new(expr_printer).program(&scope, program);
        let rest = text
            .strip_prefix(expr_printer.maths.import)
            .unwrap_or(&text);
        rest.trim().to_string()
    };
    // A script's constants come before its variables.
    let mut constants = Program::default();
    let (mut template, mut tables) = (writer.dialect.whole, String::new());
    if let Some(script) = writer.dialect.script {
        constants.tables = std::mem::take(&mut program.tables);
        (template, tables) = (script, print(constants));
    }
    let own = writer.whole(template, &type_name(recipe, options), &tables);
    let mut own = fill(around, &[("type", &own)]);
    let mut functions = String::new();
    if !curves.is_empty() {
        functions = print(program);
    }
    let (open, close) = scope.brackets();
    if expr_printer.syntax.module == Module::Namespace {
        let before = functions.strip_suffix(close.trim()).unwrap_or(&open);
        own = format!("{before}{own}\n{close}");
        functions.clear();
    } else if is_in_class && scope.depth() > 1 {
        let namespace = open.lines().next().unwrap_or_default();
        own = fill(
            "{namespace}\n{\n    {type}\n}",
            &[("namespace", namespace), ("type", &own)],
        );
    }
    let mut head = imports.to_string();
    if curves.iter().any(blueprint::is_penner) {
        head = format!(
            "{} {PENNER_CREDIT}\n{head}",
            expr_printer.syntax.layout.comment
        );
    }
    let gap = "\n".repeat(1 + expr_printer.syntax.layout.gap);
    let code = format!("{}\n\n{}{gap}{functions}", head.trim_end(), own.trim_end());
    Some(code.trim().to_string() + "\n")
}
