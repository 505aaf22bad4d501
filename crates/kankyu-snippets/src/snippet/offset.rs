//! The curves that a motion plays at once, and how strongly an offset is applied.

use kankyu::{Curve, Effect};

use crate::link::Linker;
use crate::options::{Options, Property};

/// The largest strength or roll, which is also a chain's longest distance.
const LARGEST: f64 = 1e6;

/// What follows the base name in the names of a shake's functions, for x, y and roll.
pub(crate) const AXIS_SUFFIXES: [&str; 3] = ["", "_y", "_roll"];

fn usable(size: Option<f64>) -> Option<f64> {
    size.filter(|size| !size.is_nan())
        .map(|size| size.clamp(-LARGEST, LARGEST))
}

impl Options {
    /// The effect, without any amount that is no number or is too large.
    pub(crate) fn bounded_effect(&self) -> Effect {
        let mut effect = self.effect();
        [effect.from, effect.to, effect.strength, effect.roll] =
            [self.from, self.to, self.strength, self.roll].map(usable);
        effect.roll = effect.roll.filter(|roll| *roll != 0.0);
        effect
    }

    /// The chosen strength, or else the usual one, which for a move is `distance` if there is one.
    pub(crate) fn strength_or(&self, distance: Option<f64>) -> f64 {
        let distance = distance.filter(|_| self.property == Property::Move);
        (usable(self.strength).or(distance)).unwrap_or(self.property.usual_strength())
    }

    /// The degrees of roll, or 0 for none.
    pub(crate) fn roll_degrees(&self) -> f64 {
        usable(self.roll).unwrap_or(0.0)
    }

    /// The curve alone or, for a shake that moves, its curves for x, y and perhaps roll.
    pub(crate) fn axes(&self, curve: &Curve) -> Vec<Curve> {
        let count = if self.roll_degrees() == 0.0 { 2 } else { 3 };
        let moves = self.property == Property::Move;
        match moves.then(|| curve.axes()).flatten() {
            Some(axes) => axes[..count].to_vec(),
            None => vec![curve.clone()],
        }
    }
}

/// The name of the constant that scales the axis at `index`, beside a function named `base_name`.
pub(crate) fn size_name(index: usize, base_name: &str) -> &'static str {
    match (index, base_name) {
        (2, "roll_degrees") => "roll_angle",
        (2, _) => "roll_degrees",
        (_, "strength") => "size",
        _ => "strength",
    }
}

impl Linker {
    /// Adds a function for each of a curve's [`axes`](Options::axes), and returns their names.
    pub fn axes(&mut self, axes: &[Curve], base_name: &str) -> Vec<String> {
        let named = axes.iter().zip(AXIS_SUFFIXES);
        named
            .map(|(curve, suffix)| self.curve(curve, &[base_name, suffix].concat()))
            .collect()
    }
}
