//! A spring as each library writes it, in a file of the library's name.

pub(crate) mod compose;
pub(crate) mod flutter;
mod line;
mod lines;
pub(crate) mod motion;
pub(crate) mod physics;
pub(crate) mod react_spring;
pub(crate) mod reanimated;
pub(crate) mod swiftui;
mod timing;

pub use line::{Caveat, Line};
pub use lines::lines;
pub use timing::{Refusal, Unheld, motion_lines};
