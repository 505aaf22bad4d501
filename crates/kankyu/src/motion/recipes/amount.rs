//! A clip's time or value, in terms of its recipe's sliders.

use std::array;
use std::ops::{Add, Mul, Neg, Sub};

use super::Recipe;
use super::definition::Part;
use crate::number::rounded;

/// The most sliders that a recipe has.
const MAX_SLIDERS: usize = 5;

/// A constant plus a multiple of each slider. A timeline takes its value, and code spells it out.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Amount {
    /// What it is when every slider is 0.
    pub constant: f64,
    /// One for each slider, in order.
    pub weights: [f64; MAX_SLIDERS],
}

impl Amount {
    /// Its value under the sliders' `settings`.
    pub(super) fn value(self, settings: &[f64]) -> f64 {
        let terms = (self.weights.iter().zip(settings)).map(|(weight, value)| weight * value);
        rounded(self.constant + terms.sum::<f64>(), 13) + 0.0
    }

    /// Whether no tuning makes it less than `other`. No slider goes below 0.
    pub fn is_at_least(self, other: Self) -> bool {
        let excess = self - other;
        excess.constant >= 0.0 && excess.weights.iter().all(|weight| *weight >= 0.0)
    }
}

impl Part for Amount {
    fn of(_: &Recipe, index: usize) -> Self {
        let mut slider = Self::default();
        slider.weights[index] = 1.0;
        slider
    }
}

impl From<f64> for Amount {
    fn from(constant: f64) -> Self {
        Self {
            constant,
            ..Self::default()
        }
    }
}

impl Add for Amount {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            constant: self.constant + other.constant,
            weights: array::from_fn(|at| self.weights[at] + other.weights[at]),
        }
    }
}

impl Mul<f64> for Amount {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        Self {
            constant: self.constant * factor,
            weights: self.weights.map(|weight| weight * factor),
        }
    }
}

impl Neg for Amount {
    type Output = Self;

    fn neg(self) -> Self {
        self * -1.0
    }
}

impl Sub for Amount {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self + -other
    }
}
