//! A set in the Design Tokens Community Group's format, version 2025.10.

mod read;
mod values;
mod write;

pub use read::from_tokens;
pub use write::tokens;

/// Our key under `$extensions`.
const VENDOR: &str = "kankyu";

/// The version of what is under that key.
const VERSION: u32 = 1;
