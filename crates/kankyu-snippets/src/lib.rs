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

mod class;
mod export;
mod exports;
pub mod follow;
mod highlight;
mod host;
mod hosts;
mod ir;
mod languages;
mod link;
mod options;
mod print;
pub mod recipe;
pub mod set;
mod snippet;
mod specialise;
mod text;
pub mod timeline;
mod tweens;
mod unsupported;
mod usage;

pub use export::{Format, export, export_chain};
pub use exports::css_easing;
pub use highlight::{Token, highlight};
pub use host::Host;
pub use hosts::{Call, Difference, call};
pub use ir::Precision;
pub use languages::Language;
pub use options::name::{ClassName, Name, NameError, NameErrorKind, Namespace};
pub use options::{Axis, CSharpMaths, NameOrder, Options, Property, Style};
pub use snippet::chain::chain;
pub use snippet::library::{NOTICE, ease_library, library};
pub use snippet::{Approximation, Snippet, snippet};
pub use unsupported::Unsupported;
