//! Self-contained source code for any [`kankyu::Curve`], generated from the formulas that the
//! core itself evaluates.
//!
//! ```
//! use kankyu_snippets::{Language, Options, snippet};
//!
//! let curve = "back-out(peak=15%)".parse()?;
//! let snippet = snippet(&curve, &Options::new(Language::CSharp));
//! assert_eq!(snippet.entry, "Easings.BackOut");
//! assert!(snippet.code.contains("const float Overshoot = 2.16429f;"));
//! # Ok::<(), kankyu::Error>(())
//! ```
#![warn(missing_docs)]

mod case;
mod chain;
mod clock;
mod decode;
mod export;
mod exports;
pub mod follow;
mod highlight;
mod host;
mod hosts;
mod languages;
mod library;
mod lines;
mod link;
mod name;
mod offset;
mod options;
mod print;
pub mod recipe;
mod scope;
pub mod set;
mod snippet;
mod specialise;
mod spell;
mod stems;
mod syntax;
mod template;
mod timed;
mod tree;
mod unsupported;
mod usage;

pub use chain::chain;
pub use export::{Format, export, export_chain};
pub use exports::css_easing;
pub use highlight::{Token, highlight};
pub use host::Host;
pub use hosts::{Call, Difference, call};
pub use languages::Language;
pub use library::{ease_library, library};
pub use name::{ClassName, Name, NameError, NameErrorKind, Namespace};
pub use options::{Axis, CSharpMaths, NameOrder, Options, Precision, Property, Style};
pub use snippet::{Approximation, Snippet, snippet};
pub use unsupported::Unsupported;

/// What may be done with generated code, and the full notice for Robert Penner's equations.
pub const NOTICE: &str = include_str!("../NOTICE.txt");
