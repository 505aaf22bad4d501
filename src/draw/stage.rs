//! Where the sprite flies on a stage until it is sent somewhere.

use kankyu::{Axis, Motion, Property};

use super::plot::{outline, widened};

/// How far below the sprite its linear ghost flies, as a share of the sprite's height.
pub const GHOST_DROP: f64 = 0.9;

/// The ghost's height, as a share of the sprite's.
pub const GHOST_HEIGHT: f64 = 0.6;

pub const GHOST_OPACITY: f64 = 0.45;

#[derive(Clone, Copy, PartialEq)]
pub enum StageSize {
    /// The inspector's.
    Strip,
    /// The workbench's.
    Large,
}

impl StageSize {
    /// In CSS pixels.
    pub fn sprite_height(self) -> f64 {
        match self {
            Self::Strip => 28.0,
            Self::Large => 46.0,
        }
    }

    /// The start and the target, as shares of the stage. They leave room for the curve's swings,
    /// and stay where they are while those are of a usual size.
    pub fn ends(self, motion: &Motion) -> [(f64, f64); 2] {
        if motion.curve.is_offset() {
            return [(0.5, 0.55); 2];
        }
        let (low, high) = widened((-0.12, 1.38), &outline(&motion.curve, 48));
        let (moves, (from, to)) = (motion.effect.property == Property::Move, motion.range());
        // A move that states its values or its axis goes just that way.
        let is_stated = moves && motion.effect.has_range(&motion.curve);
        [0.0, 1.0].map(|value| {
            let share = (value - low) / (high - low);
            let share = if is_stated && to < from {
                1.0 - share
            } else {
                share
            };
            let x = 0.06 + 0.88 * share;
            match self {
                _ if moves && motion.effect.axis == Axis::Y => (0.5, 0.9 - 0.8 * share),
                Self::Strip => (x, 0.32),
                Self::Large if is_stated => (x, 0.45),
                Self::Large => (x, 0.76 - 0.62 * share),
            }
        })
    }
}
