//! The qualities of a motion that people look for.

use super::facts::Facts;

/// Below this multiple of linear speed, an end looks at rest.
pub(crate) const RESTING: f64 = 0.15;
/// Above this multiple of linear speed, an end looks fast.
pub(crate) const FAST: f64 = 1.3;
/// A smaller share of the travel than this goes unseen on most screens.
pub(crate) const VISIBLE: f64 = 0.002;

/// A quality of motion that people look for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Feel {
    /// Leaves from rest, or nearly.
    SoftStart,
    /// Leaves well above linear speed.
    FastStart,
    /// Arrives at rest, or nearly.
    SoftLanding,
    /// Passes the target.
    Overshoots,
    /// Goes behind the start.
    WindsUp,
    /// Changes direction more than twice.
    Bouncy,
    /// Has a jump large enough to see.
    Jumps,
    /// Ends where it starts.
    Returns,
}

impl Facts {
    /// Whether the motion has this quality.
    pub fn feels(&self, feel: Feel) -> bool {
        let flows_at = |t: f64| {
            !self
                .jumps
                .iter()
                .any(|jump| (jump.at - t).abs() <= 0.5 && jump.size.abs() > VISIBLE)
        };
        match feel {
            Feel::SoftStart => self.start_speed.abs() < RESTING && flows_at(0.0),
            Feel::FastStart => self.start_speed > FAST,
            Feel::SoftLanding => self.end_speed.abs() < RESTING && flows_at(1.0),
            Feel::Overshoots => self.overshoot > VISIBLE,
            Feel::WindsUp => self.undershoot > VISIBLE,
            Feel::Bouncy => self.turns > 2,
            Feel::Jumps => !flows_at(0.5),
            Feel::Returns => self.excursion.is_some(),
        }
    }
}
