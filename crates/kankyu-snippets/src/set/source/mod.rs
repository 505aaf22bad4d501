//! A set as one source file.

mod curves;
mod layout;
mod lua;
mod private;
mod recipes;
mod rename;
mod rows;

use kankyu::Curve;

use super::identifiers::stems;
use super::names::{Taken, commented};
use super::{Animation, Set};
use crate::languages::Language;
use crate::link::Linker;
use crate::options::{Options, Style};
use crate::tree::Program;
use curves::Curves;

/// What one row adds to the file, or what the rows share.
#[derive(Default)]
struct Section {
    /// The lines of the comment above it.
    heading: String,
    /// Whether the heading says no more than the row's identifier does.
    is_heading_plain: bool,
    program: Program,
    /// Its functions that change a position and a velocity.
    steps: Vec<String>,
    /// A recipe's type, or nothing.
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
fn helpers_home(stems: &[String]) -> String {
    let mut home = String::from("shared");
    while (stems.iter()).any(|stem| stem.replace('_', "").contains(&home.replace('_', ""))) {
        home += "_helper";
    }
    home
}

/// One file that compiles by itself, with each motion under its own [name](super::identifiers).
///
/// In Rust, the curve or chain "hud slide" is `hud_slide(progress)`, `hud_slide_at(seconds)` and
/// `HUD_SLIDE_DURATION`. A follower is its step function, and a recipe is a type.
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
    let (stems, taken) = stems(set, &options);
    let curves = Curves::of(set, &stems, &options);
    let (all, mut sections) = (curves.all(), vec![Section::default()]);
    let has_recipes = (set.rows.iter()).any(|row| matches!(row.animation, Animation::Recipe(_)));
    let mut writer;
    if options.language == Language::GdScript && has_recipes && !curves.shared.is_empty() {
        let (class, calls) = recipes::curves_class(&curves.shared, &options);
        sections.push(class);
        writer = Writer::new(&options, &stems, taken, &curves.own);
        writer.calls = calls;
    } else {
        writer = Writer::new(&options, &stems, taken, &all);
        writer.share(&curves.shared);
    }
    for (row, stem) in set.rows.iter().zip(&stems) {
        let mut section = Section {
            heading: commented(&row.name),
            is_heading_plain: row.name.replace(' ', "_") == *stem,
            ..Section::default()
        };
        writer.motion(&row.animation, stem, &mut section);
        sections.push(section);
    }
    writer.finish(&mut sections);
    layout::file(set, &all, sections, &options)
}

impl Writer {
    /// For rows with these `stems`, in a file that will have a function for each of `curves`.
    fn new(options: &Options, stems: &[String], taken: Taken, curves: &[Curve]) -> Self {
        Self {
            options: options.clone(),
            linker: Linker::new(options.speller(), options, &helpers_home(stems), curves),
            taken,
            shared: Program::default(),
            calls: Vec::new(),
        }
    }

    /// Adds a private function for each of these distinct curves, named after its stem.
    fn share(&mut self, curves: &[(Curve, String)]) {
        // Its callers pass only `t`.
        self.linker.style = Style::Tuned;
        for (curve, stem) in curves {
            let stem = self.free_stem(stem);
            let (function, _) = self.linker.private_curve(curve, &stem);
            let linked = self.take_linked(&function);
            self.shared.append(linked);
            self.calls.push((curve.clone(), function));
        }
        self.linker.style = self.options.style;
    }

    /// Takes the name of a function, with a number if `stem` alone is not free.
    fn free_stem(&mut self, stem: &str) -> String {
        let scope = &self.linker.scope;
        self.taken
            .numbered(stem, "_", &|stem| vec![scope.function(stem)])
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
