//! Easing curves that need neither the standard library nor an allocator.
#![no_std]
#![warn(missing_docs)]

#[cfg(feature = "std")]
extern crate std;

#[doc(hidden)]
pub mod formulas;
#[cfg(not(feature = "std"))]
mod maths;
