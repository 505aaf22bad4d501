use crate::timing::{Loop, Phase, Rate, Timing};
use crate::{Ease, Easing, Lerp};

/// A value on its way from one place to another.
///
/// ```
/// use kankyu_ease::{Ease, Tween};
///
/// let mut x = Tween::new(0.0_f32, 100.0, 2.0, Ease::QuadOut);
/// assert_eq!(x.advance(1.0), 75.0);
///
/// x.retarget(0.0);
/// assert_eq!(x.value(), 75.0);
/// assert_eq!(x.advance(2.0), 0.0);
/// assert!(x.is_finished());
///
/// // After half a second, there and back.
/// let mut y = Tween::new(0, 40, 1.0, Ease::Linear).delay(0.5).yoyo().times(2);
/// assert_eq!([0.5, 1.0, 0.75, 1.0].map(|seconds| y.advance(seconds)), [0, 40, 10, 0]);
/// assert_eq!(y.leftover_seconds(), 0.75);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Tween<T, E = Ease> {
    from: T,
    to: T,
    /// The duration of one round.
    seconds: f32,
    /// Counted from the end of the delay, and on past the end that it plays towards. It is wider
    /// than the frames that add up to it, so that a long tween does not drift.
    elapsed: f64,
    ease: E,
    #[cfg_attr(feature = "serde", serde(default))]
    timing: Timing,
    #[cfg_attr(feature = "serde", serde(default))]
    speed: Option<f32>,
    #[cfg_attr(feature = "serde", serde(default))]
    is_reversed: bool,
    /// Set by a frame that plays forwards, and cleared by all that would outdate it.
    #[cfg_attr(feature = "serde", serde(skip))]
    rate: Rate,
}

/// A finite amount that is not negative. NaN counts as 0.
const fn bounded(amount: f32) -> f32 {
    if amount > 0.0 {
        amount.min(f32::MAX)
    } else {
        0.0
    }
}

/// `0 < number && number < limit` in one comparison: positive floats are in the order of their bits.
#[inline(always)]
const fn is_inside(number: f32, limit: f32) -> bool {
    number.to_bits().wrapping_sub(1) < limit.to_bits() - 1
}

impl<T: Lerp, E: Easing> Tween<T, E> {
    /// Starts at `from`. With a duration that is 0, negative or NaN, it has already finished.
    pub const fn new(from: T, to: T, seconds: f32, ease: E) -> Self {
        Self {
            from,
            to,
            seconds: bounded(seconds),
            elapsed: 0.0,
            ease,
            timing: Timing::ONCE,
            speed: None,
            is_reversed: false,
            rate: Rate::NONE,
        }
    }

    /// Takes as long as the [distance](Lerp::distance) needs at an average of `speed` units a
    /// second, and so does each [`retarget`](Self::retarget). With a speed that is 0, negative or
    /// NaN, it never arrives.
    pub fn at_speed(from: T, to: T, speed: f32, ease: E) -> Self {
        let mut tween = Self::new(from, to, 0.0, ease);
        tween.speed = Some(bounded(speed));
        tween.fit_duration_to_speed();
        tween
    }

    fn fit_duration_to_speed(&mut self) {
        if let Some(speed) = self.speed {
            self.seconds = bounded((T::distance(self.from, self.to) / f64::from(speed)) as f32);
        }
    }

    /// Starts over with a wait of `seconds`. As in CSS, a loop waits only before its first round.
    #[must_use]
    pub const fn delay(mut self, seconds: f32) -> Self {
        self.timing.delay = bounded(seconds);
        self.restart();
        self
    }

    /// Starts again at each end: for ever, or so many [`times`](Self::times).
    #[must_use]
    pub const fn repeat(mut self) -> Self {
        self.timing.looping = Loop::Repeat;
        self
    }

    /// Plays every other round backwards: for ever, or so many [`times`](Self::times).
    #[must_use]
    pub const fn yoyo(mut self) -> Self {
        self.timing.looping = Loop::Yoyo;
        self
    }

    /// Swaps its ends in every other round, so that the way back eases afresh: for ever, or so many
    /// [`times`](Self::times).
    #[must_use]
    pub const fn mirror(mut self) -> Self {
        self.timing.looping = Loop::Mirror;
        self
    }

    /// Plays this many rounds, and at least one. As in CSS, there and back is two. Unless it is a
    /// [`yoyo`](Self::yoyo) or a [`mirror`](Self::mirror), it repeats.
    #[must_use]
    pub const fn times(mut self, rounds: u32) -> Self {
        self.timing.times = if rounds == 0 { 1 } else { rounds };
        self
    }

    /// Lets a frame's `seconds` pass, and gives the new [`value`](Self::value). A negative or
    /// non-finite time counts as 0.
    #[inline(always)]
    pub fn advance(&mut self, seconds: f32) -> T {
        // Most frames end in the middle of the first round.
        let elapsed = self.elapsed + f64::from(seconds);
        let progress = (elapsed * self.rate.0) as f32;
        if seconds >= 0.0 && is_inside(progress, Rate::LAST_PROGRESS) {
            self.elapsed = elapsed;
            return self.at_share(self.ease.ease_in_range(progress));
        }
        self.advance_in_general(seconds)
    }

    #[inline(never)]
    fn advance_in_general(&mut self, seconds: f32) -> T {
        if seconds > 0.0 && seconds.is_finite() {
            self.elapsed += f64::from(if self.is_reversed { -seconds } else { seconds });
        }
        if self.rate.0 == 0.0 && !self.is_reversed {
            self.rate = self.timing.rate(self.seconds as f64);
        }
        self.value()
    }

    /// Where it is now. Where the curve is 0 or 1, that is exactly the value that it was given.
    #[inline]
    pub fn value(&self) -> T {
        let phase = self.phase();
        let share = self.ease.ease_in_range(phase.progress);
        self.at_share(match phase.is_mirrored {
            true => 1.0 - share,
            false => share,
        })
    }

    #[inline(always)]
    fn at_share(&self, share: f32) -> T {
        // One test passes over all but 0 and the powers of two.
        if share.to_bits() << (u32::BITS - (f32::MANTISSA_DIGITS - 1)) == 0 {
            core::hint::cold_path();
            match share {
                0.0 => return self.from,
                1.0 => return self.to,
                _ => {}
            }
        }
        T::lerp(self.from, self.to, share)
    }

    /// Goes back to where it last set off from, to wait and play forwards again.
    pub const fn restart(&mut self) {
        self.elapsed = -self.timing.delay as f64;
        self.is_reversed = false;
        self.rate = Rate::NONE;
    }

    /// Sets off from where it is now to a new target, with the whole delay, duration and loop
    /// again. The value does not jump; the speed starts over as the curve has it. For a target that
    /// keeps moving, use a [follower](crate::follow).
    ///
    /// If `to` is at no [distance](Lerp::distance) from the [`target`](Self::target), nothing
    /// changes, so it may be called in each frame.
    pub fn retarget(&mut self, to: T) {
        if T::distance(self.target(), to) != 0.0 {
            (self.from, self.to) = (self.value(), to);
            self.fit_duration_to_speed();
            self.restart();
        }
    }

    /// Where it was sent, even if a loop brings it back. While it is reversed, that is its start.
    pub const fn target(&self) -> T {
        if self.is_reversed { self.from } else { self.to }
    }

    /// Goes to `seconds` after its start, counting the delay, and gives the value there. It stops
    /// at either end, and keeps its direction.
    pub fn seek(&mut self, seconds: f32) -> T {
        self.elapsed = f64::from(bounded(seconds)) - f64::from(self.timing.delay);
        self.elapsed = self.elapsed_within_ends();
        self.value()
    }

    /// Turns round where it is. Backwards, it retraces all the rounds that it has played, and
    /// finishes at its start without the delay.
    pub const fn reverse(&mut self) {
        self.elapsed = self.elapsed.min(self.end()).max(0.0);
        self.is_reversed = !self.is_reversed;
        self.rate = Rate::NONE;
    }

    /// [Turns round](Self::reverse) unless it already plays that way, so it may be called in each
    /// frame: `tween.set_reversed(!is_hovered)`.
    pub const fn set_reversed(&mut self, is_reversed: bool) {
        if self.is_reversed != is_reversed {
            self.reverse();
        }
    }

    /// Whether it plays backwards.
    pub const fn is_reversed(&self) -> bool {
        self.is_reversed
    }

    const fn elapsed_within_ends(&self) -> f64 {
        let elapsed = self.elapsed.min(self.end());
        match self.is_reversed {
            true => elapsed.max(0.0),
            false => elapsed,
        }
    }

    /// How far along its curve it is, from 0 to 1. It counts down on a yoyo's way back.
    pub const fn progress(&self) -> f32 {
        self.phase().progress
    }

    /// Its place in time, as [`seek`](Self::seek) counts it.
    pub const fn elapsed_seconds(&self) -> f32 {
        (self.elapsed_within_ends() + self.timing.delay as f64) as f32
    }

    /// The delay and all the rounds. For an endless loop it is infinite.
    pub const fn total_seconds(&self) -> f32 {
        (self.end() + self.timing.delay as f64) as f32
    }

    /// The time that has passed since it finished, or 0. Advance the next tween by it, and a
    /// sequence takes the same time at any frame rate.
    pub const fn leftover_seconds(&self) -> f32 {
        bounded(match self.is_reversed {
            true => -self.elapsed as f32,
            false => (self.elapsed - self.end()) as f32,
        })
    }

    /// Whether it has played its last round or, if it is reversed, is back at its start.
    #[inline]
    pub const fn is_finished(&self) -> bool {
        match self.is_reversed {
            true => self.timing.is_at_start(self.elapsed, self.seconds as f64),
            false => self.timing.is_at_end(self.elapsed, self.seconds as f64),
        }
    }

    const fn end(&self) -> f64 {
        self.timing.end(self.seconds as f64)
    }

    #[inline]
    const fn phase(&self) -> Phase {
        if self.is_reversed && self.is_finished() {
            return Phase::first_round(0.0);
        }
        self.timing.phase(self.elapsed, self.seconds as f64)
    }
}
