use super::beziers::{ANY_BEZIER, CSS_EASES, bezier, imitating};
use crate::curve::engine::{Engine, row};
use crate::curve::families::back::BACK;
use crate::curve::families::bezier::slope;
use crate::curve::families::expo::in_velocity;
use crate::curve::families::polynomial::LINEAR;
use crate::curve::families::round::CIRC;
use crate::curve::family::Family;
use crate::curve::shape::{Shape, Wrap, formula};
use kankyu_ease::Direction::{InOut, Out};

pub static ENGINE: Engine = Engine {
    key: "motion",
    title: "Motion",
    version: "15.0.2",
    rows: &[
        row("ease", &CSS_EASES),
        row("circ", &CIRC),
        row("back", &OWN_BACK),
        row("linear", &LINEAR),
        row("anticipate", &ANTICIPATE),
        row("cubicBezier", &ANY_BEZIER),
    ],
    ..Engine::USUAL
};

/// The mirror image of `backOut`.
const BACK_IN: [f64; 4] = [0.31, 0.01, 0.67, -0.53];

static OWN_BACK: Family = imitating(&BACK, |direction, _| match direction {
    Out => bezier([0.33, 1.53, 0.69, 0.99]),
    InOut => Ok(bezier(BACK_IN)?.wrapped(Wrap::BaseFirst)),
    _ => bezier(BACK_IN),
});

static ANTICIPATE: Family = Family::single("anticipate", "Anticipate", |_, _| {
    let velocity = |t: f64, _: &_| {
        let [x1, y1, x2, y2] = BACK_IN;
        match t {
            ..0.5 => slope(2.0 * t, x1, x2, [y1, y2 - y1, 1.0 - y2]),
            _ => in_velocity(2.0 - 2.0 * t, &[]),
        }
    };
    let formula = formula!(bezier::anticipate, 0, 1, 2, 3);
    Ok(Shape::new(formula, velocity, &BACK_IN).with_breaks(vec![0.5]))
});
