//! The follower that is being tuned, and the per-frame lerp that it replaces.

use kankyu::follow::{Follower, Kind, Quantity};
use kankyu::input::{Reading, rounded};
use kankyu_snippets::Name;

use super::Outcome;
use super::choices::{Choice, FrameRate};
use super::page::Page;
use crate::locale::{Key, Message};

/// The number by which the user last gave the follower. It stays when the lerp's frame rate changes.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum FollowerInput {
    /// Its own, such as a half-life.
    #[default]
    Parameters,
    /// The share of the gap that a lerp closes in each frame.
    Share,
    /// That share, times the frame rate.
    Speed,
}

impl FollowerInput {
    pub fn of(reading: &Reading) -> Self {
        let has = |name: &str| reading.settings.iter().any(|setting| setting.name == name);
        match () {
            () if has("speed") => Self::Speed,
            () if has("t") => Self::Share,
            () => Self::Parameters,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct FollowState {
    pub follower: Follower,
    pub input: FollowerInput,
    /// The last follower of each other kind, for the user to come back to.
    pub others: Vec<Follower>,
    /// The frame rate that the lerp beside the follower was tuned at.
    pub lerp_rate: FrameRate,
    /// The name that the user gave the follower's function.
    pub name: Option<Name>,
}

impl Choice for Kind {
    fn all() -> Vec<Self> {
        Self::ALL.into()
    }

    fn word(self) -> &'static str {
        self.name()
    }

    fn title(self) -> Message {
        match self {
            Self::Damp => Key::FollowerDamp.into(),
            Self::SmoothDamp => "SmoothDamp".into(),
            _ => Key::FollowerSpring.into(),
        }
    }
}

impl Choice for Quantity {
    fn all() -> Vec<Self> {
        vec![Self::Position, Self::Degrees, Self::Radians]
    }

    fn word(self) -> &'static str {
        match self {
            Self::Position => "position",
            Self::Degrees => "degrees",
            Self::Radians => "radians",
        }
    }

    fn title(self) -> Message {
        match self {
            Self::Position => Key::FollowsPosition.into(),
            Self::Degrees => Key::FollowsDegrees.into(),
            Self::Radians => Key::FollowsRadians.into(),
        }
    }
}

impl Page {
    /// From one unit of angle to another, the top speed stays as fast.
    pub fn set_quantity(&mut self, quantity: Quantity) -> Outcome {
        let follower = &self.follow.follower;
        let speed = match (follower.max_speed(), follower.wrap(), quantity.wrap()) {
            (Some(speed), Some(old), Some(new)) => Some(rounded(speed / old * new, 5)),
            (speed, ..) => speed,
        };
        self.follow.follower = follower.with_wrap(quantity.wrap())?.with_max_speed(speed)?;
        Ok(())
    }

    pub fn set_follower(&mut self, follower: Follower) {
        let earlier = std::mem::replace(&mut self.follow.follower, follower);
        self.follow.others.push(earlier);
        self.follow
            .others
            .retain(|other| other.kind() != self.follow.follower.kind());
        self.follow.input = FollowerInput::Parameters;
    }

    /// The per-frame lerp that lags as the follower does, at the rate that it was tuned at.
    pub fn lerp_share(&self) -> f64 {
        self.follow
            .follower
            .lerp_share(self.follow.lerp_rate.per_second())
    }

    /// That lerp as a share, or else as a speed.
    pub fn lerp(&self, input: FollowerInput) -> f64 {
        match input {
            FollowerInput::Speed => self.lerp_share() * self.follow.lerp_rate.per_second(),
            _ => self.lerp_share(),
        }
    }

    /// Takes the damping that replaces a lerp.
    pub fn set_lerp(&mut self, input: FollowerInput, value: f64) -> Outcome {
        let rate = self.follow.lerp_rate.per_second();
        let damp = match input {
            FollowerInput::Speed => Follower::from_speed(value, Some(rate))?,
            _ => Follower::from_lerp(value, rate)?,
        };
        self.set_follower(damp.with_limits_of(&self.follow.follower));
        self.follow.input = input;
        Ok(())
    }

    pub fn set_lerp_rate(&mut self, rate: FrameRate) -> Outcome {
        let (input, typed) = (self.follow.input, self.lerp(self.follow.input));
        self.follow.lerp_rate = rate;
        if self.follow.follower.kind() == Kind::Damp && input != FollowerInput::Parameters {
            // A half-life keeps six digits, so the number that it came from has five for certain.
            self.set_lerp(input, rounded(typed, 5))?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::state::settings::Setting;

    #[test]
    fn the_wrap_and_the_top_speed_outlast_a_change_of_kind_and_a_typed_lerp() {
        let mut page = Page::default();
        page.set_follower("damp(max-speed=90)".parse().unwrap());
        page.set_quantity(Quantity::Degrees).unwrap();
        Kind::Spring.apply(&mut page);
        assert_eq!(
            page.follow.follower.to_string(),
            "spring(wrap=360, max-speed=90)"
        );
        page.set_lerp(FollowerInput::Share, 0.1).unwrap();
        assert_eq!(
            page.follow.follower.to_string(),
            "damp(half-life=0.109647, wrap=360, max-speed=90)"
        );
        page.set_quantity(Quantity::Radians).unwrap();
        let speed = page.follow.follower.max_speed().unwrap();
        assert!((speed - std::f64::consts::FRAC_PI_2).abs() < 1e-4);
        page.set_quantity(Quantity::Degrees).unwrap();
        assert_eq!(page.follow.follower.max_speed(), Some(90.0));
    }
}
