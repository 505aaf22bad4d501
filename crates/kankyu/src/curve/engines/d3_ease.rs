use super::shared::*;
use crate::curve::engine::Part::{Base, Dir, Text};
use crate::curve::engine::{Engine, row};
use crate::curve::families::elastic::{self, AMPLITUDE, ELASTIC, PERIOD};
use crate::curve::families::polynomial::*;
use crate::curve::families::power::{EXPONENT, POWER};
use crate::curve::families::round::{CIRC, SINE};
use crate::curve::family::Family;
use crate::curve::parameter::Parameter;
use crate::curve::shape::{Shape, Wrap, formula};
use kankyu_ease::Direction;

pub static ENGINE: Engine = Engine {
    key: "d3-ease",
    title: "d3-ease",
    version: "3.0.2",
    pattern: &[Text("ease"), Base, Dir],
    rows: &[
        row("Sin", &SINE),
        row("Quad", &QUAD),
        row("Cubic", &CUBIC),
        row("Poly", &POLY),
        row("Exp", &EXACT_EXPO),
        row("Circle", &CIRC),
        row("Back", &EVEN_BACK),
        row("Elastic", &OWN_ELASTIC),
        row("Bounce", &FIXED_BOUNCE),
        row("easeLinear", &LINEAR),
    ],
    bare: |base_name| match base_name {
        "Elastic" | "Bounce" => Some(Direction::Out),
        _ => Some(Direction::InOut),
    },
    ..Engine::USUAL
};

static POLY: Family = like(&POWER, POWER.build).tuned_by(&[EXPONENT.with_default(3.0)]);

static OWN_ELASTIC: Family = like(&ELASTIC, |direction, values| {
    // It is the classic curve with exact ends and its wave run backwards.
    let velocity =
        |t, values: &[f64]| elastic::out_velocity(t, &[values[0], -values[1], 10.0, 1.0]);
    let formula = formula!(elastic_variants::leading_elastic_out, 0, 1);
    Ok(
        Shape::new(formula, velocity, &[values[0].max(1.0), values[1]])
            .wrapped(Wrap::from_out(direction)),
    )
})
.tuned_by(&[
    Parameter {
        range: (0.0, 20.0),
        about: "How wide it swings. Above 1 it first moves backwards.",
        ..AMPLITUDE
    },
    PERIOD,
]);
