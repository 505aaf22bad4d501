//! A curve with all that it needs to be played.

use super::{Axis, Effect, Loop, Phase, Property, Timing};
use crate::curve::Curve;
use crate::error::{Error, ErrorKind};
use crate::number::rounded;

/// A spring that is stretched by a smaller share than this is said to keep its own time.
const UNNOTICED_STRETCH: f64 = 0.005;

/// A curve, how long it plays, when and how often, and what it animates by how much.
///
/// Its text is `CURVE~SECONDS~LOOP~DELAY`, which may stop after any part. After the curve, a part
/// may also be `key=value`, for `times`, `animate`, `axis`, `from`, `to`, `strength` and `roll`.
///
/// ```
/// let motion: kankyu::Motion = "quad-out~2~mirror~from=40~to=100".parse()?;
/// assert_eq!([0.0, 1.0, 2.0, 3.0].map(|s| motion.value(s)), [40.0, 85.0, 100.0, 55.0]);
/// assert_eq!(motion.to_string(), "quad-out~2~mirror~from=40~to=100");
/// # Ok::<(), kankyu::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Motion {
    /// An easing, an offset, keys or an engine's curve.
    pub curve: Curve,
    /// The seconds of one round, if they are chosen. [`seconds`](Self::seconds) always has a time.
    pub duration: Option<f64>,
    /// The delay, the loop and its count.
    pub timing: Timing,
    /// What it animates, and by how much.
    pub effect: Effect,
}

impl From<Curve> for Motion {
    fn from(curve: Curve) -> Self {
        Self {
            curve,
            ..Self::default()
        }
    }
}

impl Motion {
    /// How long a curve plays when nothing says otherwise.
    pub const USUAL_SECONDS: f64 = 1.0;

    /// `curve` over `seconds`. A spring that settles in about that time keeps its own time.
    pub fn over(curve: Curve, seconds: f64) -> Self {
        let is_own = |own: f64| (seconds / own - 1.0).abs() < UNNOTICED_STRETCH;
        Self {
            duration: Some(seconds).filter(|_| !curve.natural_seconds().is_some_and(is_own)),
            ..curve.into()
        }
    }

    /// This motion, with `seconds` as its duration if it has no time of its own.
    pub fn or_over(mut self, seconds: f64) -> Self {
        if self.curve.natural_seconds().is_none() {
            self.duration.get_or_insert(seconds);
        }
        self
    }

    /// This motion with another duration. A parameter that its engine takes in seconds keeps those
    /// seconds, as far as its range allows, unless the engine's call leaves it to a default.
    pub fn with_duration(&self, duration: Option<f64>) -> Self {
        let mut motion = Self {
            duration,
            ..self.clone()
        };
        if motion.duration == motion.curve.natural_seconds() {
            motion.duration = None;
        }
        let parameters = || self.curve.parameters();
        let is_tuned = parameters().any(|(parameter, value)| value != parameter.default);
        for (parameter, value) in parameters().filter(|it| it.0.in_seconds && is_tuned) {
            let (min, max) = parameter.range;
            let share = rounded(value * self.seconds() / motion.seconds(), 12).clamp(min, max);
            if let Ok(curve) = motion.curve.with(parameter.name, share) {
                motion.curve = curve;
            }
        }
        motion
    }

    /// How long one round takes: its duration, or else a spring's settling time, or else 1 s.
    pub fn seconds(&self) -> f64 {
        (self.duration.or(self.curve.natural_seconds())).unwrap_or(Self::USUAL_SECONDS)
    }

    /// When it ends, with its delay and all its rounds, unless it never does.
    pub fn total_seconds(&self) -> Option<f64> {
        Some(self.timing.delay + f64::from(self.timing.rounds()?) * self.seconds())
    }

    /// Whether it is a spring with a duration in place of its settling time.
    pub fn is_stretched(&self) -> bool {
        self.duration.is_some() && self.curve.natural_seconds().is_some()
    }

    /// Where it is when `elapsed` seconds have passed.
    pub fn phase(&self, elapsed: f64) -> Phase {
        self.timing.phase(elapsed, self.seconds())
    }

    /// What its curve gives when `elapsed` seconds have passed.
    pub fn share(&self, elapsed: f64) -> f64 {
        self.phase(elapsed).share(&self.curve)
    }

    /// The value of what it animates, when `elapsed` seconds have passed. For a shake that moves,
    /// that is its x.
    pub fn value(&self, elapsed: f64) -> f64 {
        self.effect.value(&self.curve, self.share(elapsed))
    }

    /// Refuses a delay, a loop, a roll or another property than a move, none of which the `holder`
    /// has room for.
    pub fn check_plain(&self, holder: &'static str) -> Result<(), Error> {
        let setting = match () {
            () if self.timing.delay > 0.0 => "delay",
            () if self.timing.looping != Loop::Once => "loop",
            () if self.effect.property != Property::Move => "animate",
            () if self.effect.axis != Axis::X => "axis",
            () if self.effect.roll.is_some() => "roll",
            () => return Ok(()),
        };
        Err(Error::new(ErrorKind::NotHeld { holder, setting }))
    }

    /// The values that its curve's 0 and 1 stand for.
    pub fn range(&self) -> (f64, f64) {
        self.effect.range(&self.curve)
    }
}
