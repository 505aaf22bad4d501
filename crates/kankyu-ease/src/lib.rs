#![doc = include_str!("../README.md")]
#![no_std]
#![warn(missing_docs)]

#[cfg(feature = "std")]
extern crate std;

mod approximate;
mod const_maths;
mod direction;
mod double;
mod ease;
mod float;
pub mod follow;
#[doc(hidden)]
pub mod formulas;
mod keys;
mod lerp;
#[cfg(not(feature = "std"))]
mod maths;
mod named;
pub mod offsets;
#[doc(hidden)]
pub mod oscillator;
mod single;
mod tuned;
mod tuning;
mod tween;

pub use direction::Direction;
pub use float::Float;
pub use keys::{Key, keyed};
pub use lerp::Lerp;
pub use named::{Ease, functions};
pub use tuned::Tuned;
pub use tuning::{Tuning, TuningError};
pub use tween::Tween;
