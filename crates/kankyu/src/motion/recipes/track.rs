//! The places in a recipe that hold a curve or a follower.

use std::fmt;

use crate::curve::Curve;
use crate::curve::keys;
use crate::error::{Error, ErrorKind, not_one_of};
use crate::keyframe::Key;
use crate::motion::follow::Follower;

/// The most turns of the zigzag that stands for a shake.
const MAX_TURNS: f64 = 24.0;

/// What a track can hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Role {
    /// A curve from 0 to 1.
    Easing,
    /// A curve that starts and ends at 0.
    Offset,
    /// A follower.
    Follower,
}

/// A place in a recipe for a curve or a follower.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Track {
    /// The key in a recipe's text.
    pub name: &'static str,
    /// What it can hold.
    pub role: Role,
    stock: &'static str,
    /// A whole turn, if its recipe follows an angle.
    whole_turn: Option<f64>,
}

/// What a track holds. It prints as that curve or follower does.
#[derive(Clone, Debug, PartialEq)]
pub enum Drive {
    /// A function of progress.
    Curve(Curve),
    /// A way to chase a target.
    Follower(Follower),
}

impl Track {
    pub(super) const fn new(name: &'static str, role: Role, stock: &'static str) -> Self {
        Self {
            name,
            role,
            stock,
            whole_turn: None,
        }
    }

    pub(super) const fn wrapping_at(mut self, whole_turn: f64) -> Self {
        self.whole_turn = Some(whole_turn);
        self
    }

    /// Whether the curve starts and ends where this track needs it to.
    pub(super) fn accepts(&self, curve: &Curve) -> bool {
        match self.role {
            Role::Easing => curve.start() == 0.0 && curve.end() == 1.0,
            Role::Offset => curve.is_offset(),
            Role::Follower => false,
        }
    }

    pub(super) fn stock(&self) -> Drive {
        self.read(self.stock).expect("a stock track is valid")
    }

    pub(super) fn read(&self, text: &str) -> Result<Drive, Error> {
        self.check(match self.role {
            Role::Follower => Drive::Follower(text.parse()?),
            Role::Easing | Role::Offset => Drive::Curve(text.parse()?),
        })
    }

    pub(super) fn check(&self, drive: Drive) -> Result<Drive, Error> {
        match &drive {
            Drive::Curve(curve) if self.accepts(curve) => return Ok(drive),
            Drive::Follower(follower) if self.role == Role::Follower => {
                return self.unwrapped(follower).map(Drive::Follower);
            }
            _ => {}
        }
        let examples: &[_] = match self.role {
            Role::Easing => &["linear", "cubic-out", "back-out", "keys(0 0 …, 1 1 …)", "…"],
            Role::Offset => &["arc", "pulse", "punch", "shake", "keys(0 0 …, 1 0 …)"],
            Role::Follower => &["damp", "smooth-damp", "spring"],
        };
        Err(not_one_of(self.name, examples, &drive.to_string()))
    }

    /// The recipe works out where its follower goes, the shortest way too. So the same wrap adds
    /// nothing, and any other would stop the follower short.
    fn unwrapped(&self, follower: &Follower) -> Result<Follower, Error> {
        if follower.wrap().is_none() || follower.wrap() == self.whole_turn {
            return follower.with_wrap(None);
        }
        let own = follower.parameters().map(|(parameter, _)| parameter.name);
        Err(Error::new(ErrorKind::UnknownParameter {
            family: self.name,
            given: "wrap".into(),
            known: own.chain(["max-speed"]).collect(),
        }))
    }
}

impl Drive {
    /// The curve, if it is one.
    pub fn curve(&self) -> Option<&Curve> {
        match self {
            Self::Curve(curve) => Some(curve),
            Self::Follower(_) => None,
        }
    }

    /// The follower, if it is one.
    pub fn follower(&self) -> Option<&Follower> {
        match self {
            Self::Curve(_) => None,
            Self::Follower(follower) => Some(follower),
        }
    }

    pub(super) fn linear(&self) -> Self {
        match self {
            Self::Curve(curve) if curve.is_offset() => {
                let swings = curve.get("swings").filter(|_| curve.is_shake());
                Self::Curve(zigzag(swings.unwrap_or(1.0).min(MAX_TURNS) as u32))
            }
            Self::Curve(_) => Self::Curve(Curve::default()),
            Self::Follower(_) => Self::Follower(Follower::rigid()),
        }
    }
}

/// An offset that turns at 1 and -1 by turns, and keeps one speed.
fn zigzag(turns: u32) -> Curve {
    let speed = 2.0 * f64::from(turns);
    let (mut all, mut side) = (vec![Key::new(0.0, 0.0, 0.0, speed)], 1.0);
    for turn in 0..turns {
        let (time, slope) = (f64::from(2 * turn + 1) / speed, side * speed);
        all.push(Key::new(time, side, slope, -slope));
        side = -side;
    }
    all.push(Key::new(1.0, 0.0, side * speed, 0.0));
    keys::curve(&all).expect("its keys are in order")
}

impl fmt::Display for Drive {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Curve(curve) => curve.fmt(f),
            Self::Follower(follower) => follower.fmt(f),
        }
    }
}
