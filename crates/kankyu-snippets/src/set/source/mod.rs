//! A set as one source file.

mod curves;
mod layout;
mod lua;
mod private;
mod rename;
mod rows;
mod types;

use kankyu::Curve;

use super::Set;
use super::identifiers::{base_names, is_a_type};
use crate::ir::Program;
use crate::languages::Language;
use crate::link::Linker;
use crate::options::{Options, Style};
use crate::text::names::{Taken, commented};
use curves::Curves;

/// What one row adds to the file, or what the rows share.
#[derive(Default)]
struct Section {
    /// The lines of the comment above it.
    heading: String,
    /// Whether the heading says no more than the row's identifier does.
    is_heading_plain: bool,
    program: Program,
    /// The type of a recipe or a timeline, or nothing.
    declaration: String,
}

/// A curve, and the name by which its function is called.
type Call = (Curve, String);

/// Links the rows one by one.
struct Writer {
    options: Options,
    linker: Linker,
    taken: Taken,
    shared: Program,
    /// The curves that have a shared function.
    calls: Vec<Call>,
}

/// A word for the names of helpers to start with, which no row's name has in it.
fn helpers_home(base_names: &[String]) -> String {
    let mut home = String::from("shared");
    while (base_names.iter())
        .any(|base_name| base_name.replace('_', "").contains(&home.replace('_', "")))
    {
        home += "_helper";
    }
    home
}

/// One file that compiles by itself, with each motion under its own [name](super::identifiers).
///
/// In Rust, the curve or chain "hud slide" is `hud_slide(progress)`, `hud_slide_at(seconds)` and
/// `HUD_SLIDE_DURATION`. A follower is its step function, and a recipe or a timeline is a type.
/// [`from_tokens`](super::from_tokens) gives the file back as an equal set.
///
/// Of the options, it reads `language`, `precision`, `style`, `namespace`, `class` and `maths`.
pub fn source(set: &Set, options: &Options) -> String {
    let options = Options {
        precision: options.precision,
        style: options.style,
        namespace: options.namespace.clone(),
        class: options.class.clone(),
        maths: options.maths,
        ..Options::new(options.language)
    };
    let (base_names, taken) = base_names(set, &options);
    let curves = Curves::of(set, &base_names, &options);
    let (all, mut sections) = (curves.all(), vec![Section::default()]);
    let has_types = set.rows.iter().any(|row| is_a_type(row, &options));
    let mut writer;
    if options.language == Language::GdScript && has_types && !curves.shared.is_empty() {
        let (class, calls) = types::curves_class(&curves.shared, &options);
        sections.push(class);
        writer = Writer::new(&options, &base_names, taken, &curves.own);
        writer.calls = calls;
    } else {
        writer = Writer::new(&options, &base_names, taken, &all);
        writer.share(&curves.shared);
    }
    for (row, base_name) in set.rows.iter().zip(&base_names) {
        let mut section = Section {
            heading: commented(&row.name),
            is_heading_plain: row.name.replace(' ', "_") == *base_name,
            ..Section::default()
        };
        writer.motion(&row.animation, base_name, &mut section);
        sections.push(section);
    }
    writer.finish(&mut sections);
    layout::file(set, &all, sections, &options)
}

impl Writer {
    /// For rows with these `base_names`, in a file that will have a function for each of `curves`.
    fn new(options: &Options, base_names: &[String], taken: Taken, curves: &[Curve]) -> Self {
        Self {
            options: options.clone(),
            linker: Linker::new(
                options.expr_printer(),
                options,
                &helpers_home(base_names),
                curves,
            ),
            taken,
            shared: Program::default(),
            calls: Vec::new(),
        }
    }

    /// Adds a private function for each of these distinct curves, named after its base name.
    fn share(&mut self, curves: &[(Curve, String)]) {
        // Its callers pass only `t`.
        self.linker.style = Style::Tuned;
        for (curve, base_name) in curves {
            let base_name = self.free_base_name(base_name);
            let (function, _) = self.linker.private_curve(curve, &base_name);
            let linked = self.take_linked(&function);
            self.shared.append(linked);
            self.calls.push((curve.clone(), function));
        }
        self.linker.style = self.options.style;
    }

    /// Takes the name of a function, with a number if `base_name` alone is not free.
    fn free_base_name(&mut self, base_name: &str) -> String {
        let scope = &self.linker.scope;
        self.taken
            .numbered(base_name, "_", &|base_name| vec![scope.function(base_name)])
    }

    /// Makes the first section what the others share, with the formulas that any of them calls.
    fn finish(mut self, sections: &mut [Section]) {
        sections[0].program = self.shared;
        let mut counts = Vec::new();
        for section in sections.iter_mut() {
            counts.push(section.program.functions.len());
            (self.linker.program.functions).append(&mut section.program.functions);
        }
        let mut functions = self.linker.finish().functions;
        for (section, count) in sections[1..].iter_mut().zip(&counts[1..]).rev() {
            section.program.functions = functions.split_off(functions.len() - count);
        }
        sections[0].program.functions = functions;
    }
}
