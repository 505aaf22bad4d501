//! Curves in time: a motion, and the chains, timelines, actions, followers, recipes and sets made of motions.

pub mod actions;
pub(crate) mod chain;
mod definition;
mod effect;
pub mod follow;
mod name;
pub mod recipes;
pub mod set;
mod text;
pub mod timeline;
mod timing;

pub use definition::Motion;
pub use effect::{Axis, Effect, Property};
pub(crate) use text::{timing_parts, write_timing};
pub use timing::{Loop, Phase, Timing};
