//! The lowest layer: a curve, its families, its facts, its text and engines' names for it.

pub mod blueprint;
pub(crate) mod catalogue;
mod definition;
mod ease;
pub(crate) mod engine;
pub(crate) mod engines;
pub(crate) mod excursion;
pub(crate) mod facts;
pub(crate) mod families;
pub(crate) mod family;
pub(crate) mod feel;
pub(crate) mod formula;
mod gap;
pub(crate) mod keys;
mod kinds;
pub(crate) mod parameter;
mod peak;
pub(crate) mod phrase;
pub(crate) mod presets;
pub(crate) mod shake;
pub(crate) mod shape;
mod spring_forms;
pub(crate) mod text;

pub use definition::Curve;
