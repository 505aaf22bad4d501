use crate::{Ease, Lerp};

/// Frames that add up to within this share of the duration have finished it: fifty frames of
/// `0.02_f32` are a little short of a second.
const ROUNDING: f64 = 2.0 * f32::EPSILON as f64;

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
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Tween<T> {
    from: T,
    to: T,
    seconds: f32,
    /// It is wider than the frames that add up to it, so that a long tween does not drift.
    elapsed: f64,
    ease: Ease,
}

impl<T: Lerp> Tween<T> {
    /// Starts at `from`. With a duration that is 0, negative or NaN, it has already finished.
    pub const fn new(from: T, to: T, seconds: f32, ease: Ease) -> Self {
        Self {
            from,
            to,
            seconds: seconds.max(0.0),
            elapsed: 0.0,
            ease,
        }
    }

    /// Lets a frame's `seconds` pass, and gives the new [`value`](Self::value). A negative or
    /// non-finite time counts as 0.
    pub fn advance(&mut self, seconds: f32) -> T {
        if seconds > 0.0 && seconds.is_finite() {
            self.elapsed += f64::from(seconds);
        }
        self.value()
    }

    /// Where it is now. At the start and the end, that is exactly the value that it was given.
    pub fn value(&self) -> T {
        match self.progress() {
            0.0 => self.from,
            1.0 => self.to,
            progress => T::lerp(self.from, self.to, self.ease.value(progress)),
        }
    }

    /// Goes back to where it last set off from, to play again.
    pub const fn restart(&mut self) {
        self.elapsed = 0.0;
    }

    /// Sets off from where it is now to a new target, and takes the whole duration again. The value
    /// does not jump; the speed starts over as the curve has it.
    pub fn retarget(&mut self, to: T) {
        (self.from, self.to) = (self.value(), to);
        self.restart();
    }

    /// Where it will end.
    pub const fn target(&self) -> T {
        self.to
    }

    /// The share of the duration that has passed, from 0 to 1.
    pub const fn progress(&self) -> f32 {
        let seconds = self.seconds as f64;
        if self.elapsed < seconds * (1.0 - ROUNDING) {
            (self.elapsed / seconds).max(0.0) as f32
        } else {
            1.0
        }
    }

    /// Whether it has arrived.
    pub const fn is_finished(&self) -> bool {
        self.progress() == 1.0
    }
}
