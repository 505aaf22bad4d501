#![doc = include_str!("../README.md")]
#![no_std]
#![warn(missing_docs)]

#[cfg(feature = "std")]
extern crate std;

mod angle;
mod approximate;
mod colour;
mod const_maths;
mod direction;
mod double;
mod ease;
mod easing;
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
mod reach;
mod single;
mod text;
mod timing;
mod tuned;
mod tuning;
mod tween;
mod zoom;

pub use angle::{Degrees, Radians};
pub use colour::Srgba;
pub use direction::Direction;
pub use easing::Easing;
pub use float::Float;
pub use keys::{Key, keyed};
pub use lerp::Lerp;
pub use named::{Ease, functions};
pub use text::ParseEaseError;
pub use tuned::Tuned;
pub use tuning::{Tuning, TuningError};
pub use tween::Tween;
pub use zoom::Zoom;
