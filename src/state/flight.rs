//! One trip of the sprite across a stage. Places are shares of the stage's size.

use super::motion::Motion;

pub type Spot = (f64, f64);

#[derive(Clone, Copy)]
pub struct Flight {
    pub from: Spot,
    pub to: Spot,
    /// From 0 to 1.
    pub progress: f64,
    elapsed_seconds: f64,
}

impl Flight {
    pub fn new([from, to]: [Spot; 2], progress: f64) -> Self {
        Self {
            from,
            to,
            progress,
            elapsed_seconds: 0.0,
        }
    }

    /// Returns whether it is still under way.
    pub fn advance(&mut self, motion: &Motion, seconds: f64) -> bool {
        self.elapsed_seconds += seconds;
        self.progress = motion
            .timing
            .progress(self.elapsed_seconds, motion.seconds());
        motion.loops() || self.progress < 1.0
    }

    /// The place at this share of the way.
    pub fn place(&self, share: f64) -> Spot {
        let (from, to) = (self.from, self.to);
        (
            from.0 + (to.0 - from.0) * share,
            from.1 + (to.1 - from.1) * share,
        )
    }
}
