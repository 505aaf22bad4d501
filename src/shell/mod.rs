//! The page's frame and Curves, which are the first download.

mod frame;
mod grid;
mod header;
mod inspector;
mod results;
mod search;
mod settings;
mod toolbar;

pub use frame::Shell;
pub use inspector::Inspector;
