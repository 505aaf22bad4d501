//! The tests of the public interface, as one program so that it is linked once.

#[path = "../support/mod.rs"]
mod support;

mod actions;
mod chain;
mod ease;
mod engine_calls;
mod engines;
mod files;
mod follow;
mod formulas;
mod imports;
mod keys;
mod known_values;
mod laws;
mod layers;
mod loops;
mod matching;
mod motion;
mod offsets;
mod pasted;
mod recipes;
mod reference;
mod spring_lines;
mod tables;
mod text;
mod timeline;
