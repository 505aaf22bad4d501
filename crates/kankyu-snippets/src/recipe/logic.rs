//! The type of a recipe that is written in Rust.

use kankyu::recipes::Recipe;
use kankyu::recipes::parts::{self, Logic};

use super::{curves, follow_axis, sliders};
use crate::class::{Class, Field, Start};
use crate::ir::{Expr, decode};
use crate::options::Options;
use crate::text::case::snake;

pub(super) fn class(recipe: &Recipe, logic: &Logic, options: &Options) -> Class {
    let mut methods = decode::methods(&snake(recipe.key()));
    for command in logic.commands {
        let method = methods.iter_mut().find(|it| it.name == command.name);
        if let Some(first) = method.and_then(|it| it.parameters.first_mut()) {
            first.default = command.default.map(Expr::Number);
        }
    }
    let field = |field: &parts::Field| {
        let start = match field.start {
            parts::Start::Number(number) => Start::Number(number),
            parts::Start::Flag(flag) => Start::Flag(flag),
        };
        Field::private(field.name, field.about, start)
    };
    let state = logic.fields.iter().map(field);
    let mut class = Class {
        about: recipe.about().into(),
        sequences: Vec::new(),
        fields: sliders(recipe).into_iter().chain(state).collect(),
        methods,
        curves: curves(recipe),
    };
    let precision = options.expr_printer().precision;
    for (track, drive) in recipe.tracks() {
        if let Some(follower) = drive.follower() {
            follow_axis::write_out(follower, &snake(track.name), &mut class, precision);
        }
    }
    class
}
