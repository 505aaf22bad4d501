/// What actions change about a target.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Pose {
    /// The horizontal position.
    pub x: f64,
    /// The vertical position.
    pub y: f64,
    /// 1 is its own size.
    pub scale: f64,
    /// In degrees.
    pub rotation: f64,
    /// From 0, which is invisible, to 1. An overshoot stops at those.
    pub opacity: f64,
}

/// The index of each field in [`Pose::channels`].
pub(super) const X: usize = 0;
pub(super) const Y: usize = 1;
pub(super) const SCALE: usize = 2;
pub(super) const ROTATION: usize = 3;
pub(super) const OPACITY: usize = 4;
pub(super) const CHANNELS: usize = 5;

pub(super) type Channels = [f64; CHANNELS];

impl Pose {
    /// Solid, upright and of its own size, at this position.
    pub fn at(x: f64, y: f64) -> Self {
        Self::of([x, y, 1.0, 0.0, 1.0])
    }

    pub(super) fn of([x, y, scale, rotation, opacity]: Channels) -> Self {
        Self {
            x,
            y,
            scale,
            rotation,
            opacity: opacity.clamp(0.0, 1.0),
        }
    }

    pub(super) fn channels(&self) -> Channels {
        [self.x, self.y, self.scale, self.rotation, self.opacity]
    }
}

impl Default for Pose {
    fn default() -> Self {
        Self::at(0.0, 0.0)
    }
}
