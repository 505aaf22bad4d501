use crate::Ease;
use crate::float::Evaluate;

/// What shapes a [`Tween`](crate::Tween): an [`Ease`], a reference to one, or any function or
/// closure from `f32` to `f32`.
///
/// ```
/// use kankyu_ease::Tween;
///
/// let mut x = Tween::new(0.0_f32, 80.0, 1.0, |t: f32| (4.0 * t).floor() / 4.0);
/// assert_eq!(x.advance(0.6), 40.0);
/// ```
pub trait Easing {
    /// The share of the travel covered at progress `t`, which is in `0..=1`.
    fn ease(&self, t: f32) -> f32;

    /// The same for a caller that has checked `t`, which spares an [`Ease`] its clamp.
    #[doc(hidden)]
    #[inline(always)]
    fn ease_in_range(&self, t: f32) -> f32 {
        self.ease(t)
    }
}

impl Easing for Ease {
    #[inline(always)]
    fn ease(&self, t: f32) -> f32 {
        self.value(t)
    }

    #[inline(always)]
    fn ease_in_range(&self, t: f32) -> f32 {
        f32::evaluate(self, t)
    }
}

impl Easing for &Ease {
    #[inline(always)]
    fn ease(&self, t: f32) -> f32 {
        self.value(t)
    }

    #[inline(always)]
    fn ease_in_range(&self, t: f32) -> f32 {
        f32::evaluate(self, t)
    }
}

impl<F: Fn(f32) -> f32> Easing for F {
    #[inline]
    fn ease(&self, t: f32) -> f32 {
        self(t)
    }
}
