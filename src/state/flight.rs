//! One trip of the sprite across a stage. Places are shares of the stage's size.

use kankyu::{Motion, Phase};

pub type Spot = (f64, f64);

/// The place at this share of the way from one to the other.
pub fn between(from: Spot, to: Spot, share: f64) -> Spot {
    (
        from.0 + (to.0 - from.0) * share,
        from.1 + (to.1 - from.1) * share,
    )
}

#[derive(Clone, Copy)]
pub struct Flight {
    pub from: Spot,
    pub to: Spot,
    pub phase: Phase,
    elapsed_seconds: f64,
}

impl Flight {
    pub fn new([from, to]: [Spot; 2], phase: Phase) -> Self {
        Self {
            from,
            to,
            phase,
            elapsed_seconds: 0.0,
        }
    }

    /// Returns whether it is still under way.
    pub fn advance(&mut self, motion: &Motion, seconds: f64) -> bool {
        self.elapsed_seconds += seconds;
        self.phase = motion.phase(self.elapsed_seconds);
        motion
            .total_seconds()
            .is_none_or(|end| self.elapsed_seconds < end)
    }

    /// The place at this share of the way.
    pub fn place(&self, share: f64) -> Spot {
        between(self.from, self.to, share)
    }
}
