//! A timeline as code.

pub(crate) mod css;

pub use crate::hosts::{check, in_host};
pub use css::{check_css, css};
