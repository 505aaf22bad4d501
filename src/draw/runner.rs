//! A motion in a race, timed in shares of the race's length.

use kankyu::{Curve, Loop, Motion};

use super::plot::Points;

/// A loop that comes round more often than this is drawn from samples.
const MAX_ROUNDS: f64 = 24.0;

#[derive(Clone, PartialEq)]
pub struct Runner {
    pub motion: Motion,
    race_seconds: f64,
}

/// A curve that takes the whole race.
impl From<Curve> for Runner {
    fn from(curve: Curve) -> Self {
        Self::new(Motion::over(curve, 1.0), 1.0)
    }
}

impl Runner {
    pub fn new(motion: Motion, race_seconds: f64) -> Self {
        Self {
            motion,
            race_seconds,
        }
    }

    /// How many times as quick it is as a motion that takes the whole race.
    pub fn pace(&self) -> f64 {
        self.race_seconds / self.motion.seconds()
    }

    fn last_round(&self) -> f64 {
        self.motion.timing.rounds().map_or(f64::INFINITY, f64::from)
    }

    pub fn value(&self, t: f64) -> f64 {
        self.motion.share(t * self.race_seconds)
    }

    /// As a multiple of linear motion over the whole race.
    pub fn speed(&self, t: f64) -> f64 {
        let (elapsed, timing) = (t * self.race_seconds, self.motion.timing);
        let rounds = (elapsed - timing.delay) / self.motion.seconds();
        let way = match timing.looping {
            _ if rounds < 0.0 || rounds > self.last_round() => return 0.0,
            Loop::Yoyo | Loop::Mirror if rounds % 2.0 > 1.0 => -1.0,
            _ => 1.0,
        };
        way * self
            .motion
            .curve
            .velocity(self.motion.phase(elapsed).progress)
            * self.pace()
    }

    /// `height` through the race, at the times of the curve's `outline` in each round.
    pub fn trace(&self, outline: &[(f64, f64)], height: fn(&Self, f64) -> f64) -> Points {
        let timing = self.motion.timing;
        let start = timing.delay / self.race_seconds;
        let rounds = ((1.0 - start) * self.pace()).ceil().min(self.last_round());
        let mut times = vec![0.0, start - 1e-9, start + rounds / self.pace() + 1e-9, 1.0];
        if rounds > MAX_ROUNDS {
            times.extend((1..2000).map(|step| f64::from(step) / 2000.0));
        } else {
            for round in 0..rounds as u32 {
                let is_back = timing.looping == Loop::Yoyo && round % 2 == 1;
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
