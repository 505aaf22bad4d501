//! No language has a recipe's type yet, so each gets the recipe's tracks.

use kankyu::Curve;
use kankyu::recipes::Recipe;

use crate::{Language, Options};

pub const LANGUAGES: &[Language] = &[];

pub fn curves(_: &Recipe) -> Vec<(String, Curve)> {
    Vec::new()
}

pub fn definition(_: &Recipe, _: &str, _: &Options, _: &[String]) -> Option<String> {
    None
}
