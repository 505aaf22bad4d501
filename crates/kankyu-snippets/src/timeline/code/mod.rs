//! A timeline as a small type: a method to start each sequence, `update(dt)`, and one to read each
//! track and marker. It follows the core's [`Player`](kankyu::timeline::Player).

mod amounts;
mod clock;
mod colour;
pub(super) mod names;
pub(crate) mod outline;
mod planned;
mod values;

use kankyu::timeline::Timeline;

use crate::class::{Class, Extras};
use crate::ir::{Access, Expr, Method, MethodKind, Stmt};
use crate::languages::syntax::Module;
use crate::options::Options;
use crate::print::Scope;
use crate::snippet::Snippet;
use crate::text::case::Case;
use outline::{Outline, Track};

/// A file that compiles by itself, in one of [`LANGUAGES`](super::LANGUAGES). Its `entry` names the
/// type, which allocates nothing once it is made.
///
/// The type is named after the first object, as `CardTimeline`. A name in `options`, such as `deal`,
/// makes it `DealMotion`. Of the other options, it reads `language`, `precision`, `namespace`,
/// `class` and `maths`.
pub fn code(timeline: &Timeline, options: &Options) -> Option<Snippet> {
    let base_name = names::of_type(timeline, options);
    let outline = Outline::of(timeline, &base_name, options);
    let options = options.as_variant(&timeline.to_string());
    file(outline, &base_name, &options, Extras::default())
}

/// The type of a timeline that has this name in snake case.
pub(crate) fn class(timeline: &Timeline, base_name: &str, options: &Options) -> Class {
    Outline::of(timeline, base_name, options).class()
}

pub(super) fn file(
    outline: Outline,
    base_name: &str,
    options: &Options,
    extras: Extras,
) -> Option<Snippet> {
    let name = Case::Pascal.apply(base_name);
    let code = outline.class().file(&name, base_name, options, extras)?;
    let syntax = options.language.syntax();
    let scope = Scope::of(syntax, options);
    let entry = match syntax.module {
        // The type is beside the class of the curves.
        Module::Class => [
            scope
                .qualify("")
                .trim_end_matches('.')
                .strip_suffix(&scope.class)?,
            &name,
        ]
        .concat(),
        _ => scope.qualify(&name),
    };
    Some(Snippet::exact(code, entry))
}

impl Outline {
    pub fn class(mut self) -> Class {
        self.tracks.iter_mut().for_each(Track::drop_needless_clamp);
        let mut methods = self.commands();
        methods.extend(self.tracks.iter().flat_map(|track| self.readers(track)));
        methods.extend(self.clock_readers());
        methods.extend(colour::conversion(&self.tracks));
        let state = [self.clock_fields(), self.track_fields()];
        Class {
            sequences: match &self.sequences[..] {
                [_] => Vec::new(),
                all => all.iter().map(|it| it.name.clone()).collect(),
            },
            fields: (self.sliders.into_iter())
                .chain(state.into_iter().flatten())
                .collect(),
            methods: methods.into_iter().chain(self.loops).collect(),
            about: self.about,
            curves: self.curves,
        }
    }
}

/// Reads a field, or calls a method that takes nothing.
fn member(name: &str) -> Expr {
    Expr::Member(name.into(), Vec::new())
}

fn when(condition: Expr, then: Vec<Stmt>) -> Stmt {
    Stmt::If(condition, then, Vec::new())
}

fn not(flag: Expr) -> Expr {
    Expr::Maths("not", vec![flag])
}

/// A private method that takes nothing.
fn helper(name: &str, about: &str, kind: MethodKind, body: Vec<Stmt>) -> Method {
    Method {
        name: name.into(),
        about: about.into(),
        access: Access::Private,
        kind,
        parameters: Vec::new(),
        body,
    }
}

/// A public one.
fn public(name: &str, about: &str, kind: MethodKind, body: Vec<Stmt>) -> Method {
    Method {
        access: Access::Public,
        ..helper(name, about, kind, body)
    }
}
