//! Twenty functions from a Japanese MonoGame tutorial, which people paste into their games.

use super::shared::*;
use crate::curve::engine::Part::{Base, Dir, Text};
use crate::curve::engine::{Engine, row};
use crate::curve::families::elastic::ELASTIC;
use crate::curve::families::polynomial::*;
use crate::curve::family::Family;
use crate::curve::parameter::Parameter;
use crate::curve::shape::formula;
use kankyu_ease::Direction::Out;

pub static ENGINE: Engine = Engine {
    key: "monogame-tutorial",
    title: "MonoGame tutorial",
    version: "its 20 functions, on .NET 10",
    pattern: &[Text("Ease"), Dir, Base],
    rows: &[
        row("Quad", &QUAD),
        row("Cubic", &CUBIC),
        row("Quart", &QUART),
        row("Quint", &QUINT),
        row("Expo", &OPEN_EXPO),
        row("Back", &MULTIPLIED_BACK),
        row("Elastic", &OWN_ELASTIC).only(&[Out]),
        row("Bounce", &FIXED_BOUNCE).only(&[Out]),
    ],
    ..Engine::USUAL
};

static OWN_ELASTIC: Family = like(&ELASTIC, |_, values| {
    let formula = formula!(elastic_variants::open_scaled_elastic_out, 0, 1);
    Ok(scaled_elastic_out(formula, &[values[0], values[1] / 4.0]))
})
.tuned_by(&[
    MULTIPLIER,
    Parameter::number(
        "period",
        1.0,
        (0.05, 40.0),
        (0.4, 4.0),
        "The length of one swing, in quarters of the duration.",
    ),
]);
