//! The curve families: for each, its parameters, its velocity and the formula that it picks.

pub(crate) mod back;
pub(crate) mod bezier;
pub(crate) mod bounce;
pub(crate) mod elastic;
pub(crate) mod expo;
pub(crate) mod hermite;
pub(crate) mod keyed;
pub(crate) mod offsets;
pub(crate) mod piecewise;
pub(crate) mod polynomial;
pub(crate) mod power;
pub(crate) mod round;
pub(crate) mod spring;
pub(crate) mod steps;

use super::family::Family;

/// Every family that curve text can name, in the grid's order.
pub(crate) static FAMILIES: &[&Family] = &[
    &round::SINE,
    &polynomial::QUAD,
    &polynomial::CUBIC,
    &polynomial::QUART,
    &polynomial::QUINT,
    &expo::EXPO,
    &round::CIRC,
    &back::BACK,
    &elastic::ELASTIC,
    &bounce::BOUNCE,
    &power::POWER,
    &power::RATE,
    &polynomial::LINEAR,
    &polynomial::SMOOTHSTEP,
    &polynomial::SMOOTHERSTEP,
    &spring::SPRING,
    &hermite::HERMITE,
    &bezier::BEZIER,
    &steps::STEPS,
    &offsets::PUNCH,
    &offsets::SHAKE,
    &offsets::ARC,
    &offsets::PULSE,
];
