//! Self-contained source code for any [`kankyu::Curve`], generated from the formulas that the
//! core itself evaluates.
//!
//! ```
//! use kankyu_snippets::{Language, Options, snippet};
//!
//! let curve = "back-out(peak=15%)".parse()?;
//! let snippet = snippet(&curve, &Options::new(Language::CSharp));
//! assert_eq!(snippet.entry, "Easing.BackOut");
//! assert!(snippet.code.contains("const float Overshoot = 2.16429f;"));
//! # Ok::<(), kankyu::Error>(())
//! ```
#![warn(missing_docs)]

mod case;
mod chain;
mod decode;
mod exports;
mod highlight;
mod hosts;
mod languages;
mod link;
mod options;
mod print;
mod snippet;
mod spell;
mod syntax;
mod tree;

pub use chain::chain;
pub use exports::{Motion, animation_curve, css, css_bezier, lookup_table, svg};
pub use highlight::{Token, highlight};
pub use hosts::{Host, call};
pub use languages::Language;
pub use options::{Axis, Name, NameError, NameErrorKind, Options, Precision};
pub use snippet::{Approximation, Snippet, library, snippet, usage};

/// What may be done with generated code, and the full notice for Robert Penner's equations.
pub const NOTICE: &str = include_str!("../NOTICE.txt");
