//! The intermediate form, and the formulas in it.

pub(crate) mod decode;
mod precision;
mod tree;

pub use precision::Precision;
pub(crate) use tree::*;
