//! Text, with no knowledge of any language.

pub(crate) mod case;
pub(crate) mod latin;
pub(crate) mod lines;
pub(crate) mod names;
pub(crate) mod template;
pub(crate) mod wrap;
