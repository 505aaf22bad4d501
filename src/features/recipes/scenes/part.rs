//! A picture as data.

use super::Spot;
use crate::draw::ink::Ink;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Outline {
    Path(&'static str),
    /// Its middle, its size and the radius of its corners.
    Rounded(Spot, (f64, f64), f64),
}

/// An area of one colour.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Patch {
    outline: Outline,
    pub ink: Ink,
    pub opacity: f64,
}

impl Patch {
    pub const fn path(data: &'static str, ink: Ink) -> Self {
        Self {
            outline: Outline::Path(data),
            ink,
            opacity: 1.0,
        }
    }

    pub const fn rounded(middle: Spot, size: (f64, f64), radius: f64, ink: Ink) -> Self {
        Self {
            outline: Outline::Rounded(middle, size, radius),
            ink,
            opacity: 1.0,
        }
    }

    /// A line with round ends, which starts at `left` and stands for a line of text.
    pub const fn line(left: Spot, size: (f64, f64), ink: Ink) -> Self {
        Self::rounded((left.0 + size.0 / 2.0, left.1), size, size.1 / 2.0, ink)
    }

    pub const fn disc(middle: Spot, radius: f64, ink: Ink) -> Self {
        Self::rounded(middle, (2.0 * radius, 2.0 * radius), radius, ink)
    }

    pub const fn faded(self, opacity: f64) -> Self {
        Self { opacity, ..self }
    }

    /// Its outline as SVG path data.
    pub fn data(&self) -> String {
        match self.outline {
            Outline::Path(data) => data.into(),
            Outline::Rounded((x, y), (width, height), r) => {
                let (left, top) = (x - width / 2.0 + r, y - height / 2.0);
                let (h, v, arc) = (width - 2.0 * r, height - 2.0 * r, format!("a{r} {r} 0 0 1"));
                format!(
                    "M{left} {top}h{h}{arc} {r} {r}v{v}{arc}-{r} {r}h-{h}{arc}-{r}-{r}v-{v}{arc} {r}-{r}z"
                )
            }
        }
    }
}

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
