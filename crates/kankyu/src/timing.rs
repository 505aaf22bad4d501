//! When a motion plays: after what wait, and how often.

use std::fmt;
use std::str::FromStr;

use crate::error::{Error, not_one_of};
use crate::number::{fold, number_within};

/// What a motion does when it reaches its end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Loop {
    /// It stays there.
    #[default]
    Once,
    /// It starts again, for ever.
    Repeat,
    /// It plays backwards to its start, then forwards again, for ever.
    Yoyo,
}

impl Loop {
    /// Every kind.
    pub const ALL: [Self; 3] = [Self::Once, Self::Repeat, Self::Yoyo];

    /// Its word in a link: `once`, `repeat` or `yoyo`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Once => "once",
            Self::Repeat => "repeat",
            Self::Yoyo => "yoyo",
        }
    }
}

impl FromStr for Loop {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let word = fold(text);
        let found = Self::ALL.into_iter().find(|kind| kind.name() == word);
        found.ok_or_else(|| not_one_of("loop", &Self::ALL.map(Self::name), text))
    }
}

impl fmt::Display for Loop {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// A motion's delay and loop. The default plays once, at once.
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
}

impl Timing {
    /// The longest delay, in seconds.
    pub const MAX_DELAY: f64 = 3600.0;

    /// Refuses a `delay` outside 0 to [`MAX_DELAY`](Self::MAX_DELAY) seconds.
    pub fn new(delay: f64, looping: Loop) -> Result<Self, Error> {
        let delay = number_within(&delay.to_string(), "delay", 0.0, Self::MAX_DELAY)?;
        Ok(Self { delay, looping })
    }

    /// The progress, from 0 to 1, of a motion that lasts `seconds`, when `elapsed` seconds have
    /// passed. One that takes no time is at its end as soon as the delay is over.
    pub fn progress(&self, elapsed: f64, seconds: f64) -> f64 {
        if elapsed.is_nan() || elapsed < self.delay {
            return 0.0;
        }
        let rounds = (elapsed - self.delay) / seconds;
        match self.looping {
            _ if !(0.0..f64::INFINITY).contains(&rounds) => 1.0,
            Loop::Once => rounds.min(1.0),
            Loop::Repeat => rounds.fract(),
            Loop::Yoyo => (rounds - 2.0 * (rounds / 2.0).round()).abs(),
        }
    }
}
