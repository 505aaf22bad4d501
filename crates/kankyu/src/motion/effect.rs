//! What a motion animates, and by how much.

use std::str::FromStr;

use crate::curve::Curve;
use crate::error::{Error, not_one_of};
use crate::number::{MAX_DISTANCE, amount, fold};

/// What a motion animates.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Property {
    /// A position.
    #[default]
    Move,
    /// A scale.
    Scale,
    /// A rotation, in degrees.
    Rotate,
    /// An opacity.
    Fade,
}

impl Property {
    /// Every value.
    pub const ALL: &[Self] = &[Self::Move, Self::Scale, Self::Rotate, Self::Fade];

    /// The spelling in text and links.
    pub fn key(self) -> &'static str {
        match self {
            Self::Move => "move",
            Self::Scale => "scale",
            Self::Rotate => "rotate",
            Self::Fade => "fade",
        }
    }

    /// An offset's strength where none is chosen: in pixels for a move, and degrees for a rotation.
    pub fn usual_strength(self) -> f64 {
        match self {
            Self::Move => 16.0,
            Self::Scale => 0.25,
            Self::Rotate => 15.0,
            Self::Fade => -0.5,
        }
    }

    /// The value of a thing that nothing animates.
    pub fn rest(self) -> f64 {
        match self {
            Self::Move | Self::Rotate => 0.0,
            Self::Scale | Self::Fade => 1.0,
        }
    }

    /// Reads an amount of it, up to a million either way, with or without its unit: `16px`, `10°`,
    /// or `25%` of a scale or an opacity. `what` names the amount in a refusal.
    pub fn read_amount(self, text: &str, what: &str) -> Result<f64, Error> {
        let units = match self {
            Self::Move => amount::PIXELS,
            Self::Rotate => amount::DEGREES,
            Self::Scale | Self::Fade => amount::SHARE,
        };
        amount::read(text, what, (-MAX_DISTANCE, MAX_DISTANCE), units)
    }
}

impl FromStr for Property {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        choice("animate", Self::ALL, Self::key, text)
    }
}

/// The direction of a move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Axis {
    /// Positive is to the right.
    #[default]
    X,
    /// Positive is up. Code for a target whose y points down negates it.
    Y,
}

impl Axis {
    /// Every value.
    pub const ALL: &[Self] = &[Self::X, Self::Y];

    /// The spelling in text and links.
    pub fn key(self) -> &'static str {
        match self {
            Self::X => "x",
            Self::Y => "y",
        }
    }
}

impl FromStr for Axis {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        choice("axis", Self::ALL, Self::key, text)
    }
}

/// The one of `all` whose key is `text`, in any letter case.
pub(super) fn choice<T: Copy>(
    what: &str,
    all: &[T],
    key: fn(T) -> &'static str,
    text: &str,
) -> Result<T, Error> {
    let (word, keys) = (fold(text), Vec::from_iter(all.iter().copied().map(key)));
    let index = keys.iter().position(|key| *key == word);
    Ok(all[index.ok_or_else(|| not_one_of(what, &keys, text))?])
}

/// What a motion animates, and by how much. An amount that does not apply, such as the roll of a
/// shake that fades, is kept and does nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Effect {
    /// What is animated.
    pub property: Property,
    /// The direction of a move. A shake goes along both axes.
    pub axis: Axis,
    /// The value that the curve's 0 stands for. An offset rests there.
    pub from: Option<f64>,
    /// The value that the curve's 1 stands for.
    pub to: Option<f64>,
    /// How far an offset's 1 is from its rest.
    pub strength: Option<f64>,
    /// The largest angle, in degrees, by which a shake that moves also rolls.
    pub roll: Option<f64>,
}

impl Effect {
    /// Reads a [`roll`](Self::roll) of up to 360 degrees either way. 0 is none.
    pub fn read_roll(text: &str) -> Result<Option<f64>, Error> {
        let degrees = amount::read(text, "roll", (-360.0, 360.0), amount::DEGREES)?;
        Ok(Some(degrees).filter(|degrees| *degrees != 0.0))
    }

    /// An offset's strength: as chosen, or else the way to [`to`](Self::to), or else the usual one.
    pub fn offset_strength(&self) -> f64 {
        let to_end = self.to.map(|to| to - self.offset_rest());
        (self.strength.or(to_end)).unwrap_or(self.property.usual_strength())
    }

    fn offset_rest(&self) -> f64 {
        self.from.unwrap_or(self.property.rest())
    }

    /// Whether it states any of the values that `curve` plays between.
    pub fn has_range(&self, curve: &Curve) -> bool {
        self.from.is_some() || self.to.is_some() || curve.is_offset() && self.strength.is_some()
    }

    /// The values that 0 and 1 of `curve` stand for. Unless they are stated, an offset has its
    /// property's rest and usual strength, and any other curve keeps its own values.
    pub fn range(&self, curve: &Curve) -> (f64, f64) {
        match curve.is_offset() {
            true => (
                self.offset_rest(),
                self.offset_rest() + self.offset_strength(),
            ),
            false => (self.from.unwrap_or(0.0), self.to.unwrap_or(1.0)),
        }
    }

    /// The property's value where `curve` gives `share`. An opacity stays within 0 to 1.
    pub fn value(&self, curve: &Curve, share: f64) -> f64 {
        let (from, to) = self.range(curve);
        let value = from + (to - from) * share;
        match self.property {
            Property::Fade => value.clamp(0.0, 1.0),
            _ => value,
        }
    }
}
