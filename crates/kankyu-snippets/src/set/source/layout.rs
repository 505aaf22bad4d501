//! Prints the sections as a file.

use kankyu::{Curve, blueprint};

use super::private::{self, DETAIL};
use super::{Section, lua};
use crate::ir::Program;
use crate::languages::Language;
use crate::options::Options;
use crate::print::{Printer, Scope};
use crate::set::identifiers::is_a_type;
use crate::set::{Animation, Row, Set, backup};
use crate::snippet::PENNER_CREDIT;
use crate::text::latin::latin_words;
use crate::text::names::{commented, indented};
use crate::text::wrap;

const FUNCTIONS: &str = "Each curve and chain has a function of progress, from 0 to 1,
and one of seconds, which applies its duration, delay and loop.
A curve gives a share of the way from a start to a goal.";

/// The same for a file that has types.
const TYPES: &str = "Each recipe and timeline is a type. Make one for each thing that moves,
give it commands, update it in each frame, and draw with its values.";

fn comment(text: &str, options: &Options) -> String {
    let expr_printer = options.expr_printer();
    let mut printer = Printer::new(expr_printer);
    printer.comment(text);
    printer.program(
        &Scope::of(expr_printer.syntax, options).bare(),
        Program::default(),
    )
}

/// The section's text within `scope`, and whether it needs the language's maths to be imported.
pub(super) fn printed(section: Section, scope: &Scope, options: &Options) -> (String, bool) {
    let (expr_printer, depth) = (options.expr_printer(), scope.depth());
    let (layout, import) = (&expr_printer.syntax.layout, expr_printer.maths.import);
    let printed = Printer::new(expr_printer).program(&scope.bare(), section.program);
    let after_import = printed.strip_prefix(import).filter(|_| !import.is_empty());
    let needs_import = after_import.is_some() || !section.declaration.is_empty();
    let mut code = after_import
        .unwrap_or(&printed)
        .trim_start_matches('\n')
        .to_string();
    let indent = layout.indent.repeat(depth);
    if !code.is_empty() && !section.declaration.is_empty() {
        code += &"\n".repeat(layout.gap);
    }
    code += &indented(&section.declaration, &indent);
    let mut heading = indented(&comment(&section.heading, options), &indent);
    // Directly above another comment, it would read as a part of that.
    if !heading.is_empty() && code.trim_start().starts_with(layout.comment) {
        heading.push('\n');
        if section.is_heading_plain {
            heading.clear();
        }
    }
    (heading + wrap::comments(&code).trim_end(), needs_import)
}

/// The macro that keeps a C++ header from being read twice.
fn guard(set: &Set, scope: &Scope) -> String {
    let words = latin_words(&format!("{} {} motions hpp", scope.qualify(""), set.name));
    // Sets whose names differ only in another script must not share it.
    let others = set.name.chars().filter(|c| !c.is_ascii());
    let codes: String = others.map(|c| format!("_{:X}", u32::from(c))).collect();
    words.to_ascii_uppercase() + &codes
}

/// The whole file, whose functions are for these `curves`.
pub(super) fn file(
    set: &Set,
    curves: &[Curve],
    mut sections: Vec<Section>,
    options: &Options,
) -> String {
    let (expr_printer, mut blocks) = (options.expr_printer(), Vec::new());
    let scope = Scope::of(expr_printer.syntax, options);
    match options.language {
        Language::Lua => blocks.push(lua::move_into_tables(&mut sections)),
        // Godot's style has every constant before the first function.
        Language::GdScript => {
            private::underscore(&mut sections);
            let mut constants = Section::default();
            for section in &mut sections {
                constants
                    .program
                    .globals
                    .append(&mut section.program.globals);
                constants.program.tables.append(&mut section.program.tables);
            }
            sections.insert(0, constants);
        }
        Language::Cpp => private::move_into_detail(&mut sections),
        _ => {}
    }
    let mut needs_import = false;
    for (index, section) in sections.into_iter().enumerate() {
        let (mut code, uses_maths) = printed(section, &scope, options);
        if options.language == Language::Cpp && index == 0 && !code.is_empty() {
            code = format!("namespace {DETAIL} {{\n\n{code}\n\n}}  // namespace {DETAIL}");
        }
        blocks.extend(Some(code).filter(|code| !code.is_empty()));
        needs_import |= uses_maths;
    }
    let (open, close) = scope.brackets();
    let body = blocks.join(&"\n".repeat(expr_printer.syntax.layout.gap + 1));
    let mut code = format!("{open}{body}\n{close}");
    if needs_import && !expr_printer.maths.import.is_empty() {
        code = format!("{}\n\n{code}", expr_printer.maths.import);
    }
    if options.language == Language::Cpp {
        let guard = guard(set, &scope);
        code = format!("#ifndef {guard}\n#define {guard}\n\n{code}\n#endif  // {guard}\n");
    }
    let mut about = match commented(&set.name).as_str() {
        "" => "A set of motions.".into(),
        name => format!("A set of motions: {name}"),
    };
    let is_timed =
        |row: &Row| !is_a_type(row, options) && !matches!(row.animation, Animation::Follower(_));
    if set.rows.iter().any(is_timed) {
        about = format!("{about}\n{FUNCTIONS}");
    }
    if set.rows.iter().any(|row| is_a_type(row, options)) {
        about = format!("{about}\n{TYPES}");
    }
    if options.language == Language::Rust {
        // An attribute in the file would keep it from being included in another.
        about += "\nAdd it as `#[allow(dead_code)] mod motions;` if some go unused.";
    }
    if curves.iter().any(blueprint::is_penner) {
        about = format!("{about}\n{PENNER_CREDIT}");
    }
    code = format!("{}\n{code}", comment(&about, options));
    if options.language == Language::Lua {
        code += &lua::ending();
    }
    format!("{code}\n{}", comment(&backup(set), options))
}
