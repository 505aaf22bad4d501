//! Curve text: the one spelling of a curve that links, search and `FromStr` share.

pub(crate) mod css;
mod kana;
pub(crate) mod names;
mod parse;
mod print;
