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

use crate::Direction;
use crate::error::Error;
use crate::parameter::Parameter;
use crate::shape::{Evaluate, Formula, Shape, Wrap};

/// Makes the shape for a direction and for parameter values that are already in range.
pub(crate) type Build = fn(Direction, &[f64]) -> Result<Shape, Error>;

pub(crate) struct Family {
    pub name: &'static str,
    pub title: &'static str,
    /// Other spellings of the name, in lower case without separators.
    pub aliases: &'static [&'static str],
    /// Whether it comes in the four directions. If not, `build` is always given `In`.
    pub directed: bool,
    /// Whether it is one of Robert Penner's equations.
    pub penner: bool,
    pub parameters: &'static [Parameter],
    /// Stands in for `parameters` in the InOut direction, where a default differs.
    pub in_out_parameters: Option<&'static [Parameter]>,
    /// The parameter that `peak=` solves.
    pub peak_parameter: Option<&'static str>,
    pub build: Build,
}

impl Family {
    pub const fn single(name: &'static str, title: &'static str, build: Build) -> Self {
        Self {
            name,
            title,
            aliases: &[],
            directed: false,
            penner: false,
            parameters: &[],
            in_out_parameters: None,
            peak_parameter: None,
            build,
        }
    }

    pub const fn penner(name: &'static str, title: &'static str, build: Build) -> Self {
        Self {
            directed: true,
            penner: true,
            ..Self::single(name, title, build)
        }
    }

    pub const fn aliases(self, aliases: &'static [&'static str]) -> Self {
        Self { aliases, ..self }
    }

    pub const fn tuned_by(self, parameters: &'static [Parameter]) -> Self {
        Self { parameters, ..self }
    }

    pub fn parameters(&self, direction: Direction) -> &'static [Parameter] {
        match (direction, self.in_out_parameters) {
            (Direction::InOut, Some(parameters)) => parameters,
            _ => self.parameters,
        }
    }

    pub fn is(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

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

/// The shape of a family that has a formula each for In, Out and InOut, given In's velocity.
fn mirrored(
    direction: Direction,
    formulas: [Formula; 3],
    in_velocity: Evaluate,
    arguments: &[f64],
) -> Shape {
    let shape = Shape::new(formulas[0], in_velocity, arguments).wrapped(Wrap::from_in(direction));
    match formulas.get(direction as usize) {
        Some(formula) => shape.spelled(*formula),
        None => shape,
    }
}
