//! A curve or a chain as something other than its formula.

mod animation_curve;
mod css;
mod css_rule;
mod godot_curve;
mod keyframes;
mod lookup_table;
mod piece;
mod spans;
mod svg;
mod trajectory;

pub use animation_curve::animation_curve;
pub use css::{css, css_bezier};
pub(crate) use css::{easing, nearest_bezier};
pub use godot_curve::godot_curve;
pub use lookup_table::lookup_table;
pub use svg::svg;
pub use trajectory::Trajectory;
