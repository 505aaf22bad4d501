//! A small type with fields and methods, in any language that has such types.

mod dialects;
mod file;
mod members;
mod spell;

use kankyu::Curve;

pub(crate) use dialects::CSHARP;
pub(crate) use file::Extras;

use crate::ir::{Access, Method};
use crate::languages::Language;

/// The languages in which a timeline or a recipe is a type.
pub const LANGUAGES: &[Language] = &[
    Language::Rust,
    Language::CSharp,
    Language::Cpp,
    Language::TypeScript,
    Language::GdScript,
];

/// Names are in snake case. Its fields, methods and curves have different names, by which an
/// [`Expr::Member`](crate::ir::Expr::Member) reads or calls them.
#[derive(Default)]
pub(crate) struct Class {
    pub about: String,
    /// The values of its [`Start::Sequence`], each of which is an `Expr::Global`.
    pub sequences: Vec<String>,
    pub fields: Vec<Field>,
    pub methods: Vec<Method>,
    /// The easing functions that it calls.
    pub curves: Vec<(String, Curve)>,
}

pub(crate) struct Field {
    pub name: String,
    /// A sentence or two, or none.
    pub about: String,
    pub access: Access,
    pub start: Start,
}

/// A field's type and first value.
#[derive(Clone, Copy)]
pub(crate) enum Start {
    Number(f64),
    /// So many of one number.
    Numbers(f64, u32),
    /// It is read as a float.
    Count(u32),
    Flag(bool),
    /// The index of one of the class's sequences.
    Sequence(usize),
}

impl Field {
    pub fn private(name: &str, about: &str, start: Start) -> Self {
        Self {
            name: name.into(),
            about: about.into(),
            access: Access::Private,
            start,
        }
    }
}
