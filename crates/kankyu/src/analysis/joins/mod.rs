//! How fast each side of a join is, and how to make them agree.

mod fix;
mod join;
mod kinks;
mod looping;
mod obstacle;
mod reshape;
mod smooth;

pub use fix::{Fix, FixKind, Remedies};
pub use join::{Join, Verdict};
pub use kinks::{Kink, kinks};
pub use obstacle::{Obstacle, ObstacleKind};
