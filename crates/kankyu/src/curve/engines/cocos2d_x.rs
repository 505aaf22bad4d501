use super::shared::*;
use crate::curve::engine::Part::{Base, Dir, Text};
use crate::curve::engine::{Engine, row};
use crate::curve::families::elastic::{ELASTIC, PERIOD};
use crate::curve::families::expo::EXPO;
use crate::curve::families::polynomial::*;
use crate::curve::families::power::RATE;
use crate::curve::families::round::{CIRC, SINE};
use crate::curve::family::Family;
use crate::curve::parameter::Parameter;
use crate::curve::shape::{Shape, formula};
use kankyu_ease::Direction;

pub static ENGINE: Engine = Engine {
    key: "cocos2d-x",
    title: "cocos2d-x",
    version: "4.0 line, from the fork Xrysnow/cocos-x cb9503d",
    pattern: &[Text("Ease"), Base, Dir],
    rows: &[
        row("Sine", &SINE),
        row("QuadraticAction", &QUAD),
        row("CubicAction", &CUBIC),
        row("QuarticAction", &QUART),
        row("QuinticAction", &QUINT),
        row("Exponential", &OWN_EXPO),
        row("CircleAction", &CIRC),
        row("Back", &FIXED_BACK),
        row("Elastic", &OWN_ELASTIC),
        row("Bounce", &FIXED_BOUNCE),
        row("", &RATE),
        row("tweenfunc::linear", &LINEAR),
        row("EaseBezierAction", &HEIGHTS),
    ],
    ..Engine::USUAL
};

static OWN_EXPO: Family = like(&EXPO, |direction, _| match direction {
    Direction::In => Ok(lowered_expo_in()),
    _ => (EXPO.build)(direction, &[0.0]),
});

static OWN_ELASTIC: Family = like(&ELASTIC, |direction, values| {
    (ELASTIC.build)(direction, &[1.0, values[0], 10.0, 0.0])
})
.tuned_by(&[PERIOD]);

const fn height(name: &'static str, default: f64) -> Parameter {
    let about = "One of four heights of a cubic; unlike in CSS, they have no times.";
    Parameter::number(name, default, (-100.0, 100.0), (-1.0, 2.0), about)
}

static HEIGHTS: Family = Family::single("bezier-heights", "Bézier heights", |_, values| {
    let velocity = |t: f64, p: &[f64]| {
        let u = 1.0 - t;
        3.0 * (u * u * (p[1] - p[0]) + 2.0 * u * t * (p[2] - p[1]) + t * t * (p[3] - p[2]))
    };
    Ok(Shape::new(
        formula!(other_variants::bezier_heights, 0, 1, 2, 3),
        velocity,
        values,
    ))
})
.tuned_by(&[
    height("p0", 0.0),
    height("p1", 0.1),
    height("p2", 0.9),
    height("p3", 1.0),
]);
