//! Compiles and runs the snippets, with warnings as errors, and compares them with the core.
//! A missing compiler is a failure; `scripts/test` installs them.

#[path = "../../../kankyu/tests/support/mod.rs"]
mod support;

mod card_game;
mod chains;
mod curves;
mod drivers;
mod exports;
mod follow;
mod hosts;
mod large_libraries;
mod libraries;
mod motions;
mod movers;
mod recipes;
mod runners;
mod sets;
mod timeline_types;
mod trials;
mod tweens;
mod workshop;
