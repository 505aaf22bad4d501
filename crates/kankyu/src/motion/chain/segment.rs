use std::fmt;
use std::str::FromStr;

use crate::curve::Curve;
use crate::error::{Error, ErrorKind};
use crate::motion::Motion;
use crate::number::{MAX_DISTANCE, distance as read_distance, fold, within};
use crate::text::check_length;
use crate::time::{DURATION_RANGE, TimeReader};

/// What moves during a segment.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mover {
    /// The sprite itself.
    Sprite,
    /// The background, so that the sprite seems to go the other way.
    Background,
}

/// One motion of a chain. Its text is `CURVE~DISTANCE~SECONDS`, then `~background` if that is
/// what moves.
#[derive(Clone, Debug, PartialEq)]
pub struct Segment {
    curve: Curve,
    distance: f64,
    seconds: f64,
    mover: Mover,
}

impl Segment {
    /// `distance` is within ±1,000,000, where 0 makes a pause; `seconds` is from 0.001 to 3600.
    pub fn new(curve: Curve, distance: f64, seconds: f64, mover: Mover) -> Result<Self, Error> {
        Ok(Self {
            curve,
            distance: within("distance", distance, (-MAX_DISTANCE, MAX_DISTANCE))? + 0.0,
            seconds: within("duration", seconds, DURATION_RANGE)?,
            mover,
        })
    }

    /// Its curve over its time, from 0 to its distance.
    pub fn motion(&self) -> Motion {
        let mut motion = Motion::over(self.curve.clone(), self.seconds);
        motion.effect.to = Some(self.distance);
        motion
    }

    /// This segment with the curve and the time of `motion`, and with its travel if it states one.
    /// A segment starts as the one before it ends, and only moves, so it refuses all else by name.
    pub fn with_motion(&self, motion: &Motion) -> Result<Self, Error> {
        motion.check_plain("segment")?;
        let (from, to) = motion.range();
        let distance = match motion.effect.has_range(&motion.curve) {
            true => to - from,
            false => self.distance,
        };
        Self::new(motion.curve.clone(), distance, motion.seconds(), self.mover)
    }

    /// The curve.
    pub fn curve(&self) -> &Curve {
        &self.curve
    }

    /// How far the mover goes when the curve is at 1. For an offset, that is its size.
    pub fn distance(&self) -> f64 {
        self.distance
    }

    /// How long it lasts.
    pub fn seconds(&self) -> f64 {
        self.seconds
    }

    /// What moves.
    pub fn mover(&self) -> Mover {
        self.mover
    }

    /// The same motion under another curve.
    pub fn with_curve(&self, curve: Curve) -> Self {
        Self { curve, ..*self }
    }

    /// The [`distance`](Self::distance) as the sprite's, relative to the background.
    pub fn travel(&self) -> f64 {
        match self.mover {
            Mover::Sprite => self.distance,
            Mover::Background => 0.0 - self.distance,
        }
    }

    /// How far from the segment's start the next one begins: the [`travel`](Self::travel) times
    /// the curve's [`end`](Curve::end), and so 0 for an offset.
    pub fn advance(&self) -> f64 {
        self.travel() * self.curve.end() + 0.0
    }

    /// The sprite's velocity relative to the background at progress `t`, in units per second.
    pub fn velocity(&self, t: f64) -> f64 {
        if self.distance == 0.0 {
            return 0.0;
        }
        self.mean_velocity() * self.curve.velocity(t) + 0.0
    }

    pub(crate) fn mean_velocity(&self) -> f64 {
        self.travel() / self.seconds
    }
}

impl FromStr for Segment {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        check_length(text)?;
        let folded = fold(text);
        let parts: Vec<&str> = folded.splitn(5, '~').map(str::trim).collect();
        let mover = match parts[..] {
            [_, _, _] | [_, _, _, "sprite"] => Mover::Sprite,
            [_, _, _, "background"] => Mover::Background,
            _ => {
                return Err(Error::new(ErrorKind::BadSegment {
                    given: text.trim().into(),
                }));
            }
        };
        Ok(Self {
            curve: parts[0].parse()?,
            distance: read_distance(parts[1])?,
            seconds: TimeReader::SECONDS.duration(parts[2])?,
            mover,
        })
    }
}

impl fmt::Display for Segment {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mover = ["", "~background"][self.mover as usize];
        write!(
            f,
            "{}~{}~{}{mover}",
            self.curve, self.distance, self.seconds
        )
    }
}
