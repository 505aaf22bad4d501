//! A motion or a chain as something other than its formula.

mod animation;
mod animation_curve;
mod css;
mod easing;
mod godot_curve;
mod keyframes;
mod lookup_table;
mod piece;
mod playback;
mod spans;
mod svg;
mod trajectory;

pub(crate) use animation::{Animation, Form, Layer, reduced_motion};
pub(crate) use animation_curve::animation_curve;
pub(crate) use css::{check_bezier, css};
pub use easing::css_easing;
pub(crate) use easing::{
    BEZIER_TOLERANCE, corners, easing, easing_without_fit, linear, nearest_bezier,
};
pub(crate) use godot_curve::{check_godot, godot_curve};
pub(crate) use keyframes::check_keys;
pub(crate) use lookup_table::lookup_table;
pub(crate) use playback::{Channel, Playback};
pub(crate) use svg::svg;
pub(crate) use trajectory::Trajectory;
