use super::shared::*;
use crate::curve::engine::{Engine, row};
use crate::curve::families::polynomial::LINEAR;
use crate::curve::families::power::{EXPONENT, POWER};
use crate::curve::families::round::{CIRC, SINE};
use crate::curve::families::steps::{COUNT, STEPS};
use crate::curve::family::Family;
use crate::curve::parameter::Parameter;

pub static ENGINE: Engine = Engine {
    key: "unreal",
    title: "Unreal",
    version: "5.3, read from its API pages and public copies",
    scope: "EEasingFunc::",
    rows: &[
        row("Sinusoidal", &SINE),
        row("Ease", &OWN_POWER),
        row("Expo", &FIXED_EXPO),
        row("Circular", &CIRC),
        row("Linear", &LINEAR),
        row("Step", &OWN_STEPS),
    ],
    ..Engine::USUAL
};

static OWN_POWER: Family = like(&POWER, POWER.build).tuned_by(&[EXPONENT.with_default(2.0)]);

/// Its first pause is on the start and its last on the target, so it has two at least.
static OWN_STEPS: Family = like(&STEPS, |direction, values| {
    (STEPS.build)(direction, &[values[0], 2.0])
})
.tuned_by(&[Parameter {
    range: (2.0, COUNT.range.1),
    usual: (2.0, COUNT.usual.1),
    ..COUNT.with_default(2.0)
}]);
