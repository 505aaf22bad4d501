//! A curve and its timing. The inspector, a card, a lane, a favourite and a match all hold one, so
//! none of them can drop the duration.

use kankyu::Curve;

use super::Outcome;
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
}

impl From<Curve> for Motion {
    fn from(curve: Curve) -> Self {
        Self {
            curve,
            duration: None,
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

    /// What bare curve text means beside a link's `duration`.
    fn implied(curve: Curve, duration: Option<f64>) -> Self {
        Self { curve, duration }.or_over(USUAL_SECONDS)
    }

    /// Reads `CURVE`, `CURVE~SECONDS` or `CURVE~own`. The first has the `implied` duration.
    pub fn read(text: &str, implied: Option<f64>) -> Outcome<Self> {
        let (curve, duration) = match text.split_once('~') {
            None => (text, implied),
            Some((curve, own)) if own.trim().eq_ignore_ascii_case(OWN_TIME) => (curve, None),
            Some((curve, seconds)) => (curve, Some(seconds_in_link(seconds)?)),
        };
        Ok(Self::implied(curve.parse()?, duration))
    }

    /// The shortest text that [`read`](Self::read) gives back as this motion.
    pub fn text(&self, implied: Option<f64>) -> String {
        match self.duration {
            _ if *self == Self::implied(self.curve.clone(), implied) => self.curve.to_string(),
            Some(seconds) => format!("{}~{seconds}", self.curve),
            None => format!("{}~{OWN_TIME}", self.curve),
        }
    }
}
