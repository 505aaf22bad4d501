//! Each page of the manual is the documentation of an empty module here, so `cargo test` compiles
//! and runs its Rust. A code block that names no language counts as Rust.

include!(concat!(env!("OUT_DIR"), "/pages.rs"));
