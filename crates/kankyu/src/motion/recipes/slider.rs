//! The numbers that tune a recipe.

use crate::curve::parameter::Parameter;
use crate::error::Error;
use crate::number::amount;
use crate::time::TimeReader;

/// What a slider's number measures.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Unit {
    /// A time.
    Seconds,
    /// A length.
    Pixels,
    /// A speed.
    PixelsPerSecond,
    /// An angle.
    Degrees,
    /// A part of a whole, where 1 is 100%.
    Share,
    /// A factor.
    Times,
    /// A whole number of things.
    Count,
}

/// A number that tunes a recipe, in the scene's own terms.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Slider {
    /// The key in a recipe's text.
    pub name: &'static str,
    /// What it does, in plain words.
    pub about: &'static str,
    /// What it measures.
    pub unit: Unit,
    /// Its value in the stock recipe.
    pub default: f64,
    /// The least and greatest values accepted.
    pub range: (f64, f64),
    /// A good step for a control. Values between steps are accepted, unless it is a count.
    pub step: f64,
}

impl Slider {
    pub(super) const fn new(
        name: &'static str,
        default: f64,
        range: (f64, f64),
        unit: Unit,
        about: &'static str,
    ) -> Self {
        let step = match unit {
            Unit::Seconds | Unit::Share => 0.01,
            Unit::Degrees | Unit::Times => 0.1,
            Unit::Pixels | Unit::Count => 1.0,
            Unit::PixelsPerSecond => 10.0,
        };
        Self {
            name,
            about,
            unit,
            default,
            range,
            step,
        }
    }

    /// Reads a value as a person would type it, with or without its unit.
    pub fn read(&self, text: &str) -> Result<f64, Error> {
        let units = match self.unit {
            Unit::Seconds => return TimeReader::SECONDS.within(text, self.name, self.range),
            Unit::Count => return self.parameter().read(text),
            Unit::Pixels => amount::PIXELS,
            Unit::PixelsPerSecond => amount::PIXELS_PER_SECOND,
            Unit::Degrees => amount::DEGREES,
            Unit::Share => amount::SHARE,
            Unit::Times => amount::FACTOR,
        };
        amount::read(text, self.name, self.range, units)
    }

    pub(super) fn check(&self, value: f64) -> Result<f64, Error> {
        self.parameter().check(value)
    }

    fn parameter(&self) -> Parameter {
        let number = Parameter::number(self.name, self.default, self.range, self.range, self.about);
        match self.unit {
            Unit::Count => number.count(),
            _ => number,
        }
    }
}
