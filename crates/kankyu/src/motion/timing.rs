//! When a motion plays: after what wait, and how often.

use std::fmt;
use std::str::FromStr;

use super::effect::choice;
use crate::curve::Curve;
use crate::curve::parameter::Parameter;
use crate::error::{Error, not_one_of};
use crate::number::within;
use crate::time::DELAY_RANGE;

const MAX_TIMES: f64 = 10_000.0;

const TIMES: Parameter = Parameter::number(
    "times",
    1.0,
    (1.0, MAX_TIMES),
    (1.0, 10.0),
    "How many rounds it plays.",
)
.count();

/// What a motion does when it reaches its end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Loop {
    /// It stays there.
    #[default]
    Once,
    /// It starts again.
    Repeat,
    /// It plays backwards to its start, then forwards again.
    Yoyo,
    /// It goes back to its start along the same curve played forwards, so the way back eases afresh.
    /// An offset swings to the other side.
    Mirror,
}

impl Loop {
    /// Every kind.
    pub const ALL: [Self; 4] = [Self::Once, Self::Repeat, Self::Yoyo, Self::Mirror];

    /// Its word in text and links.
    pub fn name(self) -> &'static str {
        match self {
            Self::Once => "once",
            Self::Repeat => "repeat",
            Self::Yoyo => "yoyo",
            Self::Mirror => "mirror",
        }
    }
}

impl FromStr for Loop {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        choice("loop", &Self::ALL, Self::name, text)
    }
}

impl fmt::Display for Loop {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// A motion's delay, loop and count. The default plays once, at once.
///
/// ```
/// use kankyu::{Loop, Timing};
///
/// let timing = Timing::new(1.0, Loop::Yoyo)?;
/// assert_eq!([0.5, 2.0, 3.0, 4.5].map(|s| timing.progress(s, 2.0)), [0.0, 0.5, 1.0, 0.25]);
/// # Ok::<(), kankyu::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Timing {
    /// The seconds that it waits at its start. As in CSS, a loop waits only before its first round.
    pub delay: f64,
    /// What it does at its end.
    pub looping: Loop,
    /// How many rounds a loop plays; without a count it never ends. As in CSS, there and back is two.
    pub times: Option<u32>,
}

/// Where a motion is within one round.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Phase {
    /// The curve's progress, from 0 to 1.
    pub progress: f64,
    /// Whether it is on the way back of [`Loop::Mirror`], where the curve's ends are swapped.
    pub is_mirrored: bool,
}

impl Phase {
    /// What `curve` gives here.
    pub fn share(self, curve: &Curve) -> f64 {
        match self.is_mirrored {
            true => curve.start() + curve.end() - curve.value(self.progress),
            false => curve.value(self.progress),
        }
    }
}

/// The first round, at this progress.
impl From<f64> for Phase {
    fn from(progress: f64) -> Self {
        Self {
            progress,
            is_mirrored: false,
        }
    }
}

impl Timing {
    /// The longest delay, in seconds.
    pub const MAX_DELAY: f64 = DELAY_RANGE.1;

    /// A loop for ever. Refuses a `delay` outside 0 to [`MAX_DELAY`](Self::MAX_DELAY) seconds.
    pub fn new(delay: f64, looping: Loop) -> Result<Self, Error> {
        Ok(Self {
            delay: within("delay", delay, DELAY_RANGE)? + 0.0,
            looping,
            times: None,
        })
    }

    /// The same loop with a count of 1 to 10,000 rounds, or with none. What plays once has no count.
    pub fn with_times(self, times: Option<u32>) -> Result<Self, Error> {
        if let Some(times) = times {
            TIMES.check(times.into())?;
            if self.looping == Loop::Once {
                let loops = Loop::ALL.map(Loop::name);
                return Err(not_one_of("loop", &loops[1..], loops[0]));
            }
        }
        Ok(Self { times, ..self })
    }

    /// Reads a count of rounds. Blank text is none.
    pub fn read_times(text: &str) -> Result<Option<u32>, Error> {
        match text.trim() {
            "" | "∞" => Ok(None),
            text => Ok(Some(TIMES.read(text)? as u32)),
        }
    }

    /// How many rounds it plays, unless it never ends.
    pub fn rounds(&self) -> Option<u32> {
        match self.looping {
            Loop::Once => Some(1),
            _ => self.times,
        }
    }

    /// Where a motion whose round lasts `seconds` is, when `elapsed` seconds have passed. One that
    /// takes no time is at its end as soon as the delay is over.
    pub fn phase(&self, elapsed: f64, seconds: f64) -> Phase {
        if elapsed.is_nan() || elapsed < self.delay {
            return Phase::default();
        }
        let played = (elapsed - self.delay) / seconds;
        let is_endless = !(0.0..f64::INFINITY).contains(&played);
        let (round, along) = match self.rounds().map(f64::from) {
            Some(rounds) if is_endless || played >= rounds => (rounds - 1.0, 1.0),
            None if is_endless => (0.0, 1.0),
            _ => (played.floor(), played.fract()),
        };
        let is_way_back = round % 2.0 == 1.0;
        Phase {
            progress: match self.looping {
                Loop::Yoyo if is_way_back => 1.0 - along,
                _ => along,
            },
            is_mirrored: is_way_back && self.looping == Loop::Mirror,
        }
    }

    /// The progress of its [`phase`](Self::phase), which is all of it for any loop but a mirror.
    pub fn progress(&self, elapsed: f64, seconds: f64) -> f64 {
        self.phase(elapsed, seconds).progress
    }
}
