//! Pictures: what stands still as SVG text, and what moves on a canvas. No text from a user
//! reaches the SVG, only numbers.

pub mod ink;
pub mod patch;
pub mod pen;
pub mod plot;
pub mod runner;
pub mod sprite;
pub mod stage;
pub mod stamp;
pub mod stand_ins;
pub mod svg;
pub mod thumbnail;
