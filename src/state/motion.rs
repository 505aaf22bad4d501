//! A curve and its timing. The inspector, a card, a lane, a pasted line and a match all hold one, so
//! none of them can drop the duration.

use kankyu::input::to_ascii;
use kankyu::{Curve, Loop, Timing};

use super::Outcome;
use super::choices::{Choice, Unit};
use super::duration::seconds_in_link;

/// How long a curve plays when nothing says otherwise.
pub const USUAL_SECONDS: f64 = 1.0;

/// Stands for a spring's settling time in a motion's text.
const OWN_TIME: &str = "own";

/// A spring that is stretched by a smaller share than this is said to keep its own time.
const UNNOTICED_STRETCH: f64 = 0.005;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Motion {
    pub curve: Curve,
    /// Without one, a spring plays over its settling time. Any other curve takes the page's
    /// duration when it is picked.
    pub duration: Option<f64>,
    pub timing: Timing,
}

/// What a motion's text leaves out, because the link that it is in says it once for all.
#[derive(Clone, Copy, Default)]
pub struct Implied {
    pub duration: Option<f64>,
    pub timing: Timing,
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
    /// `curve` over `seconds`. A spring that settles in that time keeps its own time.
    pub fn over(curve: Curve, seconds: f64) -> Self {
        let own = curve
            .natural_seconds()
            .is_some_and(|own| (seconds / own - 1.0).abs() < UNNOTICED_STRETCH);
        Self {
            curve,
            duration: (!own).then_some(seconds),
            timing: Timing::default(),
        }
    }

    /// This motion, with `seconds` as its duration if it has no time of its own.
    pub fn or_over(mut self, seconds: f64) -> Self {
        if self.curve.natural_seconds().is_none() {
            self.duration.get_or_insert(seconds);
        }
        self
    }

    pub fn seconds(&self) -> f64 {
        self.duration
            .or(self.curve.natural_seconds())
            .unwrap_or(USUAL_SECONDS)
    }

    /// Whether it is a spring with a duration in place of its settling time.
    pub fn is_stretched(&self) -> bool {
        self.duration.is_some() && self.curve.natural_seconds().is_some()
    }

    pub fn loops(&self) -> bool {
        self.timing.looping != Loop::Once
    }

    /// How long it takes to show all that it does: its delay, and for a loop two rounds.
    pub fn showing_seconds(&self) -> f64 {
        self.timing.delay + self.seconds() * if self.loops() { 2.0 } else { 1.0 }
    }

    fn with(curve: Curve, Implied { duration, timing }: Implied) -> Self {
        Self {
            curve,
            duration,
            timing,
        }
        .or_over(USUAL_SECONDS)
    }

    /// Reads `CURVE~SECONDS~LOOP~DELAY`, which may stop after any part. `SECONDS` may be `own`.
    pub fn read(text: &str, mut implied: Implied) -> Outcome<Self> {
        let text = to_ascii(text);
        let mut parts = text.splitn(4, '~');
        let curve = parts.next().unwrap_or_default();
        if let Some(seconds) = parts.next() {
            let is_own = seconds.trim().eq_ignore_ascii_case(OWN_TIME);
            implied.duration = (!is_own).then(|| seconds_in_link(seconds)).transpose()?;
        }
        if let Some(looping) = parts.next() {
            let delay = parts
                .next()
                .map_or(Ok(0.0), |delay| Unit::Seconds.reader().delay(delay))?;
            implied.timing = Timing::new(delay, Loop::read("loop", looping)?)?;
        }
        Ok(Self::with(curve.parse()?, implied))
    }

    /// The shortest text that [`read`](Self::read) gives back as this motion.
    pub fn text(&self, implied: Implied) -> String {
        let (curve, looping) = (&self.curve, self.timing.looping.word());
        let seconds = self
            .duration
            .map_or(OWN_TIME.into(), |seconds| seconds.to_string());
        match self.timing.delay {
            _ if *self == Self::with(curve.clone(), implied) => curve.to_string(),
            _ if self.timing == implied.timing => format!("{curve}~{seconds}"),
            0.0 => format!("{curve}~{seconds}~{looping}"),
            delay => format!("{curve}~{seconds}~{looping}~{delay}"),
        }
    }
}
