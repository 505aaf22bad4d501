//! A picture as data.

use super::Spot;
use crate::draw::ink::Ink;
use crate::draw::patch::Patch;

#[derive(Clone, Debug, PartialEq)]
pub enum Figure {
    Shape(&'static [Patch]),
    /// The bird, 20 high and centred.
    Bird(Ink),
    /// Bold, 20 high and centred.
    Number(u32, Ink),
}

/// A figure, scaled about its own origin, then turned, then put in its place.
#[derive(Clone, Debug, PartialEq)]
pub struct Part {
    pub figure: Figure,
    pub place: Spot,
    pub scale: (f64, f64),
    /// Clockwise.
    pub degrees: f64,
    pub opacity: f64,
    /// Whether fainter copies show where it has just been.
    pub has_trail: bool,
}

impl Part {
    pub fn new(figure: Figure, place: Spot) -> Self {
        Self {
            figure,
            place,
            scale: (1.0, 1.0),
            degrees: 0.0,
            opacity: 1.0,
            has_trail: false,
        }
    }

    pub fn shape(patches: &'static [Patch], place: Spot) -> Self {
        Self::new(Figure::Shape(patches), place)
    }

    pub fn scaled(self, factor: f64) -> Self {
        self.stretched(factor, factor)
    }

    pub fn stretched(self, x: f64, y: f64) -> Self {
        Self {
            scale: (self.scale.0 * x, self.scale.1 * y),
            ..self
        }
    }

    /// As it is when the whole scene grows about `middle`.
    pub fn zoomed(self, middle: Spot, factor: f64) -> Self {
        let along = |place: f64, middle: f64| middle + (place - middle) * factor;
        let place = (along(self.place.0, middle.0), along(self.place.1, middle.1));
        Self { place, ..self }.scaled(factor)
    }

    pub fn turned(self, degrees: f64) -> Self {
        Self { degrees, ..self }
    }

    pub fn faded(self, opacity: f64) -> Self {
        Self {
            opacity: opacity.clamp(0.0, 1.0),
            ..self
        }
    }

    pub fn trailed(self) -> Self {
        Self {
            has_trail: true,
            ..self
        }
    }
}
