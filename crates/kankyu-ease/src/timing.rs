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

/// The progress made in a second, which lets most frames skip [`Timing::phase`]. It is 0 until it is
/// known, and where it does not apply.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Rate(pub f64);

impl Rate {
    pub const NONE: Self = Self(0.0);
    /// It holds in the first round, up to this progress.
    pub const LAST_PROGRESS: f32 = 0.999;
}

/// It follows from the rest of a tween, so it tells no two apart.
impl PartialEq for Rate {
    fn eq(&self, _: &Self) -> bool {
        true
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

    /// There is none if the rounding of a long delay may end a round before [`Rate::LAST_PROGRESS`].
    #[inline]
    pub const fn rate(&self, seconds: f64) -> Rate {
        let once = Self {
            delay: self.delay,
            ..Self::ONCE
        };
        match once.is_at_end(Rate::LAST_PROGRESS as f64 * seconds, seconds) {
            true => Rate::NONE,
            false => Rate(1.0 / seconds),
        }
    }

    #[inline]
    pub const fn phase(&self, elapsed: f64, seconds: f64) -> Phase {
        if self.is_at_end(elapsed, seconds) {
            return self.in_round(self.times.saturating_sub(1) as i64, 1.0);
        }
        if elapsed < seconds {
            // Rounded as with a `Rate`.
            return Phase::first_round((elapsed * (1.0 / seconds)).max(0.0) as f32);
        }
        let played = elapsed / seconds;
        let round = played as i64;
        self.in_round(round, (played - round as f64).min(1.0))
    }

    #[inline]
    const fn in_round(&self, round: i64, along: f64) -> Phase {
        let is_way_back = round & 1 == 1;
        Phase {
            progress: match self.looping {
                Loop::Yoyo if is_way_back => (1.0 - along) as f32,
                _ => along as f32,
            },
            is_mirrored: is_way_back && matches!(self.looping, Loop::Mirror),
        }
    }
}
