//! The page's frame and its views.

mod chain;
mod compare;
mod follow;
mod grid;
mod header;
mod inspector;
mod matching;
mod recipes;
mod results;
mod search;
mod set;
mod settings;
mod shell;
mod toolbar;
mod workbench;

pub use shell::Shell;
