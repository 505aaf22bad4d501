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
//!
//! Each takes [`Degrees`](crate::Degrees) and [`Radians`](crate::Radians) the shortest way round,
//! and can have a top speed.
//!
//! ```
//! use kankyu_ease::{Degrees, follow::SmoothDamp};
//!
//! const TURRET: SmoothDamp = SmoothDamp::new(0.1).with_max_speed(90.0);
//!
//! let (mut heading, mut spin) = (Degrees(359.0), Degrees(0.0));
//! TURRET.step(&mut heading, &mut spin, Degrees(1.0), 0.1);
//! assert!(heading.0 > 359.0 && heading.0 < 361.0);
//! ```

#[doc(hidden)]
pub mod rates;
mod vector;

use core::f64::consts::LN_2;

use crate::Lerp;
use crate::const_maths::ln;
use crate::formulas::f64::follow::damp_position;
use crate::oscillator::Oscillator;
use rates::{Rates, frame_seconds, limited_damp};
pub use vector::Vector;

/// Brings a parameter into a range where all that follows from it is finite. NaN counts as 0.
const fn positive(value: f32) -> f64 {
    (value as f64).max(1e-9).min(1e9)
}

/// A top speed. An infinite one is none.
const fn limit(max_speed: f32) -> Option<f64> {
    match max_speed == f32::INFINITY {
        true => None,
        false => Some(positive(max_speed)),
    }
}

/// Closes half of the gap in each half-life. It keeps no velocity, so it can move any [`Lerp`],
/// rotations too. It is exact for any `dt`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Damp {
    half_life: f64,
    max_speed: Option<f64>,
}

impl Damp {
    /// With a half-life in seconds. At 0 or less it goes straight to the target.
    pub const fn new(half_life: f32) -> Self {
        Self {
            half_life: positive(half_life),
            max_speed: None,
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
            max_speed: None,
        }
    }

    /// Goes no faster than this, in [`Lerp::distance`] a second. It is still exact for any `dt`.
    pub const fn with_max_speed(self, max_speed: f32) -> Self {
        Self {
            max_speed: limit(max_speed),
            ..self
        }
    }

    /// In seconds.
    pub const fn half_life(&self) -> f32 {
        self.half_life as f32
    }

    /// Moves `position` on by `dt` seconds.
    #[inline]
    pub fn step<T: Lerp>(&self, position: &mut T, target: T, dt: f32) {
        let dt = frame_seconds(dt.into());
        let share = match self.max_speed {
            None => damp_position(0.0, 1.0, self.half_life, dt),
            Some(max_speed) => {
                let distance = T::distance(*position, target).max(f64::MIN_POSITIVE);
                limited_damp(0.0, distance, self.half_life, max_speed, dt) / distance
            }
        };
        *position = T::lerp(*position, target, share as f32);
    }
}

/// Unity's `SmoothDamp`, and for an angle its `SmoothDampAngle`: nearly a critically damped spring,
/// which stops at the target where it would pass it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SmoothDamp {
    rates: Rates,
    max_speed: Option<f64>,
}

impl SmoothDamp {
    /// With Unity's `smoothTime`: the seconds by which it trails a target of steady speed.
    pub const fn new(smooth_time: f32) -> Self {
        Self {
            rates: Rates::smooth_damp(positive(smooth_time)),
            max_speed: None,
        }
    }

    /// With Unity's `maxSpeed`, in units a second. A faster velocity that you give it dies away,
    /// and is not cut off.
    pub const fn with_max_speed(self, max_speed: f32) -> Self {
        Self {
            max_speed: limit(max_speed),
            ..self
        }
    }

    /// Moves `position` and `velocity` on by `dt` seconds.
    #[inline]
    pub fn step<T: Vector>(&self, position: &mut T, velocity: &mut T, target: T, dt: f32) {
        let target = T::nearest(*position, target);
        let mut gap = T::weighted_sum(target, 1.0, *position, -1.0);
        if let Some(max_speed) = self.max_speed {
            gap = no_longer_than(gap, max_speed * self.rates.lag_seconds());
        }
        let travel = advance(&self.rates, gap, velocity, dt);
        *position = T::weighted_sum(*position, 1.0, travel, 1.0);
        if T::dot(T::weighted_sum(*position, 1.0, target, -1.0), gap) > 0.0 {
            *position = target;
            *velocity = T::weighted_sum(gap, 0.0, gap, 0.0);
        }
    }
}

/// A spring that keeps its velocity when the target moves. It is exact for any `dt`, at any
/// damping. A parameter that is too low counts as the lowest that makes sense.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spring {
    rates: Rates,
    max_speed: Option<f64>,
}

impl Spring {
    /// By what it is made of.
    pub const fn new(stiffness: f32, damping: f32, mass: f32) -> Self {
        let (stiffness, mass) = (positive(stiffness), positive(mass));
        Self {
            rates: Rates::spring(stiffness / mass, positive(damping) / mass),
            max_speed: None,
        }
    }

    /// By how it looks: about how many seconds it takes, and a bounce from -1 to 1, of which 0 is
    /// the most that does not overshoot.
    pub const fn timed(duration: f32, bounce: f32) -> Self {
        let bounce = (bounce as f64).max(-0.99).min(1.0);
        let Oscillator { natural, decay, .. } = Oscillator::timed(positive(duration), bounce, 0.0);
        Self {
            rates: Rates::spring(natural * natural, 2.0 * decay),
            max_speed: None,
        }
    }

    /// Goes no faster than this, in units a second. Below that speed it is the same spring. The
    /// frames in which it reaches or leaves that speed are not exact.
    pub const fn with_max_speed(self, max_speed: f32) -> Self {
        Self {
            max_speed: limit(max_speed),
            ..self
        }
    }

    /// Moves `position` and `velocity` on by `dt` seconds.
    #[inline]
    pub fn step<T: Vector>(&self, position: &mut T, velocity: &mut T, target: T, dt: f32) {
        let gap = T::weighted_sum(T::nearest(*position, target), 1.0, *position, -1.0);
        let mut travel = advance(&self.rates, gap, velocity, dt);
        if let Some(max_speed) = self.max_speed {
            travel = no_longer_than(travel, max_speed * frame_seconds(dt.into()));
            *velocity = no_longer_than(*velocity, max_speed);
        }
        *position = T::weighted_sum(*position, 1.0, travel, 1.0);
    }
}

/// Steps a velocity, and returns the frame's travel. A step is linear, so it is a weighted sum of
/// what the formulas make of a unit gap and of a unit velocity.
#[inline]
fn advance<T: Vector>(rates: &Rates, gap: T, velocity: &mut T, dt: f32) -> T {
    let frame = rates.frame(dt.into());
    let (of_gap, of_velocity) = (frame(0.0, 0.0, 1.0), frame(0.0, 1.0, 0.0));
    let travel = T::weighted_sum(gap, of_gap.0 as f32, *velocity, of_velocity.0 as f32);
    *velocity = T::weighted_sum(gap, of_gap.1 as f32, *velocity, of_velocity.1 as f32);
    travel
}

#[inline]
fn no_longer_than<T: Vector>(vector: T, limit: f64) -> T {
    let square = T::dot(vector, vector);
    match square > limit * limit {
        true => T::weighted_sum(vector, (limit / libm::sqrt(square)) as f32, vector, 0.0),
        false => vector,
    }
}
