//! Putting scripts, styles and pages together.

use std::fs;

use regex::{NoExpand, Regex};
use serde_json::Value;

use crate::Outcome;

/// A script of ours, given its `BUILD` constant.
pub fn script(source: &str, build: &Value) -> String {
    format!("const BUILD = {build};\n{source}")
}

/// The text of some files, without the comments and the indentation that every page would
/// otherwise carry. Modules become one script, so each must come after those that it imports.
pub fn joined(paths: &[String]) -> Outcome<String> {
    let texts = paths.iter().map(fs::read_to_string);
    // A browser takes the hash after it has changed line ends.
    let text = texts.collect::<Result<String, _>>()?.replace('\r', "");
    // None of these files has a string that holds `/*` or runs over a line.
    let unneeded = Regex::new(r"(?m)/\*(?s:.*?)\*/ ?|^\s*//.*|^import \{.*|^export ")?;
    let code = unneeded.replace_all(&text, "");
    let lines = code.lines().map(str::trim).filter(|line| !line.is_empty());
    Ok(lines.flat_map(|line| [line, "\n"]).collect())
}

/// Fails if a tool's output has changed so that `pattern` is not there.
pub fn replace(text: &str, pattern: &str, replacement: &str) -> Outcome<String> {
    let pattern = Regex::new(pattern)?;
    pattern
        .find(text)
        .ok_or(format!("the build's output has no {pattern}"))?;
    Ok(pattern.replace(text, NoExpand(replacement)).into())
}
