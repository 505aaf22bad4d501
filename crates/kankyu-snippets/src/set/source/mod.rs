//! A set as one source file.

mod layout;
mod lua;
mod recipes;
mod rename;
mod rows;

use std::mem::take;

use kankyu::Curve;

use super::identifiers::stems;
use super::names::{Taken, commented};
use super::{Animation, Set, tracks};
use crate::chain::eased;
use crate::languages::Language;
use crate::link::Linker;
use crate::options::{Options, Style};
use crate::recipe::{LANGUAGES, curves};
use crate::stems::distinct;
use crate::tree::Program;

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
    /// The curves that chains and recipes call.
    calls: Vec<Call>,
}

/// The curves of a file, by what they are for.
#[derive(Default)]
struct Curves {
    /// Each has a public function.
    public: Vec<Curve>,
    of_chains: Vec<Curve>,
    of_recipes: Vec<Curve>,
}

impl Curves {
    fn add(&mut self, motion: &Animation, options: &Options) {
        match motion {
            Animation::Motion(motion) => self
                .public
                .extend(options.with_motion(motion).axes(&motion.curve)),
            Animation::Chain { chain, .. } => self.of_chains.extend(eased(chain)),
            Animation::Follower(_) => {}
            Animation::Recipe(recipe) if LANGUAGES.contains(&options.language) => {
                (self.of_recipes).extend(curves(recipe).into_iter().map(|pair| pair.1));
            }
            Animation::Recipe(recipe) => {
                (tracks(recipe).iter()).for_each(|track| self.add(&track.animation, options));
            }
        }
    }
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
/// In Rust, the curve "hud slide" is `hud_slide(t)` and `HUD_SLIDE_DURATION`. With a delay or a
/// loop it also has `hud_slide_at(elapsed)`. A chain is a function of seconds, a follower is its
/// step function, and a recipe is a type.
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
    let mut curves = Curves::default();
    (set.rows.iter()).for_each(|row| curves.add(&row.animation, &options));
    let all = [&curves.public[..], &curves.of_chains, &curves.of_recipes].concat();
    let mut sections = vec![Section::default()];
    let mut calls_of_recipes = None;
    if options.language == Language::GdScript && !curves.of_recipes.is_empty() {
        let (class, calls) = recipes::curves_class(&take(&mut curves.of_recipes), &options);
        sections.push(class);
        calls_of_recipes = Some(calls);
    }
    let called = distinct(&mut curves.of_chains.iter().chain(&curves.of_recipes));
    curves.public.extend_from_slice(&called);
    let mut writer = Writer::new(&options, &stems, taken, &curves.public);
    // With this ending, no member of a recipe's type hides one.
    writer.share(&called, "_curve");
    let calls_of_recipes = calls_of_recipes.unwrap_or_else(|| writer.calls.clone());
    for (row, stem) in set.rows.iter().zip(&stems) {
        let mut section = Section {
            heading: commented(&row.name),
            is_heading_plain: row.name.replace(' ', "_") == *stem,
            ..Section::default()
        };
        writer.motion(&row.animation, stem, &calls_of_recipes, &mut section);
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

    /// Adds a private function for each of these distinct curves, whose name has this `ending`.
    fn share(&mut self, curves: &[Curve], ending: &str) {
        // Chains and recipes pass only `t`.
        self.linker.style = Style::Tuned;
        let names = crate::stems::stems(curves, &[], &self.options);
        for (curve, words) in curves.iter().zip(names) {
            let stem = self.free_stem(&(words + ending));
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
