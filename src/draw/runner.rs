//! A motion in a race, timed in shares of the race's length.

use kankyu::{Curve, Loop, Timing};

use super::plot::Points;

/// A loop that comes round more often than this is drawn from samples.
const MAX_ROUNDS: f64 = 24.0;

#[derive(Clone, PartialEq)]
pub struct Runner {
    pub curve: Curve,
    timing: Timing,
    seconds: f64,
    race_seconds: f64,
}

/// A curve that takes the whole race.
impl From<Curve> for Runner {
    fn from(curve: Curve) -> Self {
        Self::new(curve, 1.0, Timing::default(), 1.0)
    }
}

impl Runner {
    pub fn new(curve: Curve, seconds: f64, timing: Timing, race_seconds: f64) -> Self {
        Self {
            curve,
            timing,
            seconds,
            race_seconds,
        }
    }

    /// How many times as quick it is as a motion that takes the whole race.
    pub fn pace(&self) -> f64 {
        self.race_seconds / self.seconds
    }

    fn progress(&self, t: f64) -> f64 {
        self.timing.progress(t * self.race_seconds, self.seconds)
    }

    pub fn value(&self, t: f64) -> f64 {
        self.curve.value(self.progress(t))
    }

    /// As a multiple of linear motion over the whole race.
    pub fn speed(&self, t: f64) -> f64 {
        let rounds = (t * self.race_seconds - self.timing.delay) / self.seconds;
        let way = match self.timing.looping {
            _ if rounds < 0.0 => return 0.0,
            Loop::Once if rounds > 1.0 => return 0.0,
            Loop::Yoyo if rounds % 2.0 > 1.0 => -1.0,
            _ => 1.0,
        };
        way * self.curve.velocity(self.progress(t)) * self.pace()
    }

    /// `height` through the race, at the times of the curve's `outline` in each round.
    pub fn trace(&self, outline: &[(f64, f64)], height: fn(&Self, f64) -> f64) -> Points {
        let start = self.timing.delay / self.race_seconds;
        let rounds = if self.timing.looping == Loop::Once {
            1.0
        } else {
            ((1.0 - start) * self.pace()).ceil()
        };
        let mut times = vec![0.0, start - 1e-9, start + 1.0 / self.pace() + 1e-9, 1.0];
        if rounds > MAX_ROUNDS {
            times.extend((1..2000).map(|step| f64::from(step) / 2000.0));
        } else {
            for round in 0..rounds as u32 {
                let is_back = self.timing.looping == Loop::Yoyo && round % 2 == 1;
                // Just inside the round, as its ends belong to its neighbours too.
                let within = outline
                    .iter()
                    .map(|(t, _)| if is_back { 1.0 - t } else { *t }.clamp(1e-9, 1.0 - 1e-9));
                times.extend(within.map(|t| start + (f64::from(round) + t) / self.pace()));
            }
        }
        times.retain(|t| (0.0..=1.0).contains(t));
        times.sort_by(f64::total_cmp);
        times.into_iter().map(|t| (t, height(self, t))).collect()
    }
}
