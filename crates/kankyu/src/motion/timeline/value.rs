//! Where a track is.

use std::ops::{Add, Mul, Sub};

use super::colour::{Colour, rgb_of};

/// A track's number or colour. Its property says which.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Value([f64; 3]);

impl Value {
    /// The value of any track but a colour.
    pub fn number(self) -> f64 {
        self.0[0]
    }

    /// A colour's lightness, a and b in OKLab. It may be one that no screen can show.
    pub fn oklab(self) -> [f64; 3] {
        self.0
    }

    /// A colour's red, green and blue in sRGB, each kept within 0 to 1.
    pub fn rgb(self) -> [f64; 3] {
        rgb_of(self.0)
    }

    /// The nearest colour that text can name.
    pub fn colour(self) -> Colour {
        Colour(self.rgb().map(|share| (share * 255.0).round() as u8))
    }
}

impl From<f64> for Value {
    fn from(number: f64) -> Self {
        Self([number, 0.0, 0.0])
    }
}

impl From<Colour> for Value {
    fn from(colour: Colour) -> Self {
        Self(colour.oklab())
    }
}

impl Add for Value {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        let ([a, b, c], [x, y, z]) = (self.0, other.0);
        Self([a + x, b + y, c + z])
    }
}

impl Sub for Value {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        let ([a, b, c], [x, y, z]) = (self.0, other.0);
        Self([a - x, b - y, c - z])
    }
}

impl Mul<f64> for Value {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        let [a, b, c] = self.0;
        Self([a * factor, b * factor, c * factor])
    }
}
