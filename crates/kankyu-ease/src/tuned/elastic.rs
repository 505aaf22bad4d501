use core::f64::consts::TAU;

use crate::approximate::{cos_of_turns, exp2};
use crate::const_maths::{atan_of_ratio, sqrt};
use crate::float::least;

/// An elastic curve's parameters, and the same in the form that is quickest in `f32`.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Elastic {
    pub amplitude: f64,
    pub period: f64,
    pub decay: f64,
    size: f32,
    turns: f32,
    halvings: f32,
    /// In turns. This phase makes the curve start at 0.
    phase: f32,
}

impl Elastic {
    pub const fn new(amplitude: f64, period: f64, decay: f64) -> Self {
        let phase = atan_of_ratio(sqrt(amplitude * amplitude - 1.0), 1.0) / TAU;
        Self {
            amplitude,
            period,
            decay,
            size: amplitude as f32,
            turns: (1.0 / period) as f32,
            halvings: decay as f32,
            phase: phase as f32,
        }
    }

    /// The formula `elastic_out`, without its arcsine or any call to the platform.
    #[inline]
    pub fn out(&self, t: f32) -> f32 {
        if t <= 0.0 {
            return 0.0;
        }
        if t >= 1.0 {
            return 1.0;
        }
        let envelope = exp2(-least(self.halvings * t, 60.0));
        1.0 - self.size * envelope * cos_of_turns(self.turns * t + self.phase)
    }
}
