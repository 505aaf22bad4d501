use super::shared::*;
use crate::curve::engine::Part::{Base, Dir};
use crate::curve::engine::{Engine, Row, row};
use crate::curve::families::back::BACK;
use crate::curve::families::bounce::BOUNCE;
use crate::curve::families::elastic::{ELASTIC, PERIOD};
use crate::curve::families::polynomial::*;
use crate::curve::families::round::{CIRC, SINE};
use crate::curve::family::Family;
use crate::curve::parameter::Parameter;
use kankyu_ease::Direction::Out;

pub static ENGINE: Engine = Engine {
    key: "primetween",
    title: "PrimeTween",
    version: "1.4.0, read from a public copy",
    qualifier: "Ease.",
    pattern: &[Dir, Base],
    rows: &[
        row("Sine", &SINE),
        row("Quad", &QUAD),
        row("Cubic", &CUBIC),
        row("Quart", &QUART),
        row("Quint", &QUINT),
        row("Expo", &FIXED_EXPO),
        row("Circ", &CIRC),
        row("Back", &FIXED_BACK),
        row("Elastic", &OWN_ELASTIC),
        row("Bounce", &FIXED_BOUNCE),
        row("Linear", &LINEAR),
        parametric("Easing.Overshoot", &STRONG_BACK),
        parametric("Easing.Elastic", &STRONG_ELASTIC),
        parametric("Easing.Bounce", &STRONG_BOUNCE),
    ],
    ..Engine::USUAL
};

/// `Easing.Elastic` takes no shorter period, in seconds.
pub const LEAST_PERIOD: f64 = 0.1;

const fn parametric(name: &'static str, family: &'static Family) -> Row {
    row(name, family).only(&[Out]).constructor()
}

/// InOut keeps the period of the other two.
static OWN_ELASTIC: Family = like(&ELASTIC, |direction, _| {
    (ELASTIC.build)(direction, &[1.0, PERIOD.default, 10.0, 0.0])
});

const STRENGTH: Parameter = Parameter {
    name: "strength",
    ..MULTIPLIER
};

static STRONG_BACK: Family = Family {
    peak_parameter: Some("strength"),
    ..like(&BACK, MULTIPLIED_BACK.build).tuned_by(&[STRENGTH])
};

static STRONG_BOUNCE: Family = like(&BOUNCE, |_, values| Ok(deepened_bounce_out(values[0])))
    .tuned_by(&[Parameter {
        name: "strength",
        ..DEPTH
    }]);

static STRONG_ELASTIC: Family = like(&ELASTIC, |direction, values| {
    let decay = 10.0 / (0.2 + 0.8 * values[0].min(1.0));
    (ELASTIC.build)(direction, &[values[0].max(1.0), values[1], decay, 0.0])
})
.tuned_by(&[
    Parameter {
        usual: (0.1, 4.0),
        about: "How wide it swings. Below 1 the swings die away sooner instead.",
        ..STRENGTH
    },
    Parameter {
        about: "One swing in seconds, for a tween of 1 s.",
        ..PERIOD
    }
    .timed(),
]);
