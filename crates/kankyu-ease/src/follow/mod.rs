//! Following a target that keeps moving, such as a camera does.
//!
//! A follower holds only its tuning, so one constant can serve any number of objects. Call `step`
//! once a frame with the frame's seconds. A `dt` that is negative or NaN counts as 0.
//!
//! ```
//! use kankyu_ease::follow::Spring;
//!
//! const CAMERA: Spring = Spring::new(100.0, 10.0, 1.0);
//!
//! let (mut position, mut velocity) = ([0.0_f32; 2], [0.0; 2]);
//! for _ in 0..30 {
//!     CAMERA.step(&mut position, &mut velocity, [1.0, 0.0], 1.0 / 60.0);
//! }
//! assert!((position[0] - 1.074591).abs() < 1e-5);
//! ```

#[doc(hidden)]
pub mod rates;
mod vector;

use core::f64::consts::LN_2;

use crate::Lerp;
use crate::const_maths::ln;
use crate::formulas::f64::follow::damp_position;
use crate::oscillator::Oscillator;
use rates::{Rates, frame_seconds};
pub use vector::Vector;

/// Brings a parameter into a range where all that follows from it is finite. NaN counts as 0.
const fn positive(value: f32) -> f64 {
    (value as f64).max(1e-9).min(1e9)
}

/// Closes half of the gap in each half-life. It keeps no velocity, so it can move any [`Lerp`],
/// rotations too. It is exact for any `dt`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Damp {
    half_life: f64,
}

impl Damp {
    /// With a half-life in seconds. At 0 or less it goes straight to the target.
    pub const fn new(half_life: f32) -> Self {
        Self {
            half_life: positive(half_life),
        }
    }

    /// Moves at any frame rate as `lerp(position, target, share)` in each frame does at `fps`.
    pub const fn from_lerp(share: f32, fps: f32) -> Self {
        Self::from_speed((ln(1.0 / (1.0 - share as f64).max(1e-9).min(1.0)) * positive(fps)) as f32)
    }

    /// What `lerp(position, target, speed * dt)` tends to as frames get shorter.
    pub const fn from_speed(speed: f32) -> Self {
        Self {
            half_life: LN_2 / positive(speed),
        }
    }

    /// In seconds.
    pub const fn half_life(&self) -> f32 {
        self.half_life as f32
    }

    /// Moves `position` on by `dt` seconds.
    #[inline]
    pub fn step<T: Lerp>(&self, position: &mut T, target: T, dt: f32) {
        let share = damp_position(0.0, 1.0, self.half_life, frame_seconds(dt.into()));
        *position = T::lerp(*position, target, share as f32);
    }
}

/// Unity's `SmoothDamp`, with no limit on its speed: nearly a critically damped spring, which
/// stops at the target where it would pass it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SmoothDamp(Rates);

impl SmoothDamp {
    /// With Unity's `smoothTime`: the seconds by which it trails a target of steady speed.
    pub const fn new(smooth_time: f32) -> Self {
        Self(Rates::smooth_damp(positive(smooth_time)))
    }

    /// Moves `position` and `velocity` on by `dt` seconds.
    #[inline]
    pub fn step<T: Vector>(&self, position: &mut T, velocity: &mut T, target: T, dt: f32) {
        let gap = advance(&self.0, position, velocity, target, dt);
        if T::dot(T::weighted_sum(*position, 1.0, target, -1.0), gap) > 0.0 {
            *position = target;
            *velocity = T::weighted_sum(gap, 0.0, gap, 0.0);
        }
    }
}

/// A spring that keeps its velocity when the target moves. It is exact for any `dt`, at any
/// damping. A parameter that is too low counts as the lowest that makes sense.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spring(Rates);

impl Spring {
    /// By what it is made of.
    pub const fn new(stiffness: f32, damping: f32, mass: f32) -> Self {
        let (stiffness, mass) = (positive(stiffness), positive(mass));
        Self(Rates::spring(stiffness / mass, positive(damping) / mass))
    }

    /// By how it looks: about how many seconds it takes, and a bounce from -1 to 1, of which 0 is
    /// the most that does not overshoot.
    pub const fn timed(duration: f32, bounce: f32) -> Self {
        let bounce = (bounce as f64).max(-0.99).min(1.0);
        let Oscillator { natural, decay, .. } = Oscillator::timed(positive(duration), bounce, 0.0);
        Self(Rates::spring(natural * natural, 2.0 * decay))
    }

    /// Moves `position` and `velocity` on by `dt` seconds.
    #[inline]
    pub fn step<T: Vector>(&self, position: &mut T, velocity: &mut T, target: T, dt: f32) {
        advance(&self.0, position, velocity, target, dt);
    }
}

/// Steps a vector, and returns the gap that it had. A step is linear, so it is a weighted sum of
/// what the formulas make of a unit gap and of a unit velocity.
#[inline]
fn advance<T: Vector>(rates: &Rates, position: &mut T, velocity: &mut T, target: T, dt: f32) -> T {
    let frame = rates.frame(dt.into());
    let (of_gap, of_velocity) = (frame(0.0, 0.0, 1.0), frame(0.0, 1.0, 0.0));
    let gap = T::weighted_sum(target, 1.0, *position, -1.0);
    let travel = T::weighted_sum(gap, of_gap.0 as f32, *velocity, of_velocity.0 as f32);
    *position = T::weighted_sum(*position, 1.0, travel, 1.0);
    *velocity = T::weighted_sum(gap, of_gap.1 as f32, *velocity, of_velocity.1 as f32);
    gap
}
