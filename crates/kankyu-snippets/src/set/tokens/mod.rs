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

/// Token tools take braces in any string for a reference, so a name has these in their place.
const ESCAPES: [(&str, &str); 3] = [("%", "%25"), ("{", "%7B"), ("}", "%7D")];

fn without_braces(name: &str) -> String {
    let escape = |name: String, (plain, escaped): &(&str, &str)| name.replace(plain, escaped);
    ESCAPES.iter().fold(name.into(), escape)
}

fn with_braces(name: &str) -> String {
    let restore = |name: String, (plain, escaped): &(&str, &str)| name.replace(escaped, plain);
    ESCAPES.iter().rfold(name.into(), restore)
}
