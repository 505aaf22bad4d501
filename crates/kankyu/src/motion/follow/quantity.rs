use std::f64::consts::TAU;

/// What a follower moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quantity {
    /// A number that does not wrap.
    Position,
    /// An angle that wraps at 360.
    Degrees,
    /// An angle that wraps at 2π.
    Radians,
}

impl Quantity {
    /// The one with this [`wrap`](super::Follower::wrap), if any. 6.2832 is near enough to 2π.
    pub fn wrapping_at(wrap: Option<f64>) -> Option<Self> {
        match wrap {
            None => Some(Self::Position),
            Some(360.0) => Some(Self::Degrees),
            Some(wrap) => ((wrap - TAU).abs() < 1e-4).then_some(Self::Radians),
        }
    }

    /// The size of a whole turn, for an angle.
    pub fn wrap(self) -> Option<f64> {
        match self {
            Self::Position => None,
            Self::Degrees => Some(360.0),
            Self::Radians => Some(TAU),
        }
    }
}
