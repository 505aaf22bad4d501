//! A [`Recipe`] as source code: a small type with its commands, `update(dt)` and the values to draw
//! with, and the easing functions that it calls.
//!
//! ```
//! use kankyu_snippets::{Language, Options, recipe};
//!
//! let jump = "jump(height=80)".parse()?;
//! let snippet = recipe::code(&jump, &Options::new(Language::CSharp)).unwrap();
//! assert!(snippet.code.contains("public float Height = 80f;"));
//! # Ok::<(), kankyu::Error>(())
//! ```

mod css;
mod follow_axis;
mod logic;
mod script;
mod unity;

use kankyu::Curve;
use kankyu::recipes::parts::Behaviour;
use kankyu::recipes::{Recipe, Slider, Unit};

pub use crate::class::LANGUAGES;
pub use css::css;
pub use unity::unity_component;

use crate::class::{Class, Extras, Field, Start};
use crate::ir::Access;
use crate::options::Options;
use crate::snippet::Snippet;
use crate::text::case::{Case, snake};

/// A file that compiles by itself, in one of [`LANGUAGES`]. The sliders are public fields.
///
/// The type is named after the recipe, as `DialogPop`. A name in `options`, such as `menu`, makes
/// it `MenuMotion`. Of the other options, it reads `language`, `precision`, `namespace`, `class`
/// and `maths`.
pub fn code(recipe: &Recipe, options: &Options) -> Option<Snippet> {
    file(recipe, options, Extras::default())
}

/// The recipe's type.
pub(crate) fn class(recipe: &Recipe, options: &Options) -> Class {
    match recipe.behaviour() {
        Behaviour::Timeline(script) => script::outline(recipe, &script).class(),
        Behaviour::Logic(logic) => logic::class(recipe, &logic, options),
    }
}

/// The curve of each track that has one, with the track's name in snake case.
fn curves(recipe: &Recipe) -> Vec<(String, Curve)> {
    let tracks = recipe.tracks();
    let named =
        tracks.filter_map(|(track, drive)| Some((snake(track.name), drive.curve()?.clone())));
    named.collect()
}

/// A public field for each slider.
fn sliders(recipe: &Recipe) -> Vec<Field> {
    let field = |(slider, value): (&Slider, f64)| Field {
        name: snake(slider.name),
        about: slider.about.into(),
        access: Access::Public,
        start: match slider.unit {
            Unit::Count => Start::Count(value as u32),
            _ => Start::Number(value),
        },
    };
    recipe.sliders().map(field).collect()
}

/// The ending keeps a chosen name from being that of a member, or of one of an engine's types.
fn type_name(recipe: &Recipe, options: &Options) -> String {
    let ending = if options.name.is_some() { "Motion" } else { "" };
    Case::Pascal.apply(&options.base_name(recipe.key())) + ending
}

fn file(recipe: &Recipe, options: &Options, extras: Extras) -> Option<Snippet> {
    let (name, base_name) = (type_name(recipe, options), options.base_name(recipe.key()));
    let code = class(recipe, options).file(&name, &base_name, options, extras)?;
    Some(Snippet::exact(code, String::new()))
}
