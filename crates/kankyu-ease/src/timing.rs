//! A tween's delay and loop. Times here count from the end of the delay.

/// Frames that add up to within this share of a time have reached it: fifty frames of `0.02_f32`
/// are a little short of a second.
const ROUNDING: f64 = 2.0 * f32::EPSILON as f64;

/// On the way back, rounding is allowed for over at most this many rounds, as a loop may be endless.
const ROUNDS_OF_ROUNDING: f64 = 1000.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Timing {
    pub delay: f32,
    pub looping: Loop,
    /// The count of rounds, or 0 if it has none.
    pub times: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(crate) enum Loop {
    #[default]
    Once,
    Repeat,
    Yoyo,
    Mirror,
}

/// Where a tween is within one round.
pub(crate) struct Phase {
    pub progress: f32,
    pub is_mirrored: bool,
}

impl Phase {
    #[inline]
    pub const fn first_round(progress: f32) -> Self {
        Self {
            progress,
            is_mirrored: false,
        }
    }
}

impl Timing {
    pub const ONCE: Self = Self {
        delay: 0.0,
        looping: Loop::Once,
        times: 0,
    };

    /// When the last round ends: at infinity for an endless loop, unless its rounds take no time.
    #[inline]
    pub const fn end(&self, seconds: f64) -> f64 {
        match (self.looping, self.times) {
            (Loop::Once, 0) => seconds,
            (_, 0) if seconds > 0.0 => f64::INFINITY,
            (_, times) => seconds * times as f64,
        }
    }

    #[inline]
    pub const fn is_at_end(&self, elapsed: f64, seconds: f64) -> bool {
        elapsed >= self.end(seconds) * (1.0 - ROUNDING) - self.delay as f64 * ROUNDING
    }

    #[inline]
    pub const fn is_at_start(&self, elapsed: f64, seconds: f64) -> bool {
        let played = self.end(seconds).min(ROUNDS_OF_ROUNDING * seconds);
        elapsed <= (played + self.delay as f64) * ROUNDING
    }

    #[inline]
    pub const fn phase(&self, elapsed: f64, seconds: f64) -> Phase {
        if self.is_at_end(elapsed, seconds) {
            return self.in_round(self.times.saturating_sub(1) as u64, 1.0);
        }
        let played = (elapsed / seconds).max(0.0);
        if played < 1.0 {
            return Phase::first_round(played as f32);
        }
        let round = played as u64;
        self.in_round(round, (played - round as f64).min(1.0))
    }

    #[inline]
    const fn in_round(&self, round: u64, along: f64) -> Phase {
        let is_way_back = round % 2 == 1;
        Phase {
            progress: match self.looping {
                Loop::Yoyo if is_way_back => (1.0 - along) as f32,
                _ => along as f32,
            },
            is_mirrored: is_way_back && matches!(self.looping, Loop::Mirror),
        }
    }
}
