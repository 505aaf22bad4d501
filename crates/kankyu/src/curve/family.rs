//! What describes a family.

use super::parameter::Parameter;
use super::shape::{Evaluate, Formula, Shape, Wrap};
use crate::error::Error;
use kankyu_ease::Direction;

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

/// The shape of a family that has a formula each for In, Out and InOut, given In's velocity.
pub(crate) fn mirrored(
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
