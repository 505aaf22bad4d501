//! Writes the service worker for the files that the folder has so far.

use std::fs;
use std::path::Path;

use serde_json::json;

use crate::files::Files;
use crate::policy::hash;
use crate::{Outcome, script};

pub fn write(folder: &Path) -> Outcome<()> {
    let built = Files::under(folder)?;
    let [js, wasm] = built.program()?;
    let contents: Vec<Vec<u8>> = built.0.values().map(fs::read).collect::<Result<_, _>>()?;
    // Only installing needs the large icon.
    let (languages, files): (Vec<_>, Vec<_>) = built
        .0
        .keys()
        .filter(|name| *name != "index.html" && !name.ends_with(".png"))
        .partition(|name| name.starts_with("locales/"));
    let build = json!({ "version": hash(contents.concat()), "files": files, "languages": languages, "js": js, "wasm": wasm });
    let source = script(include_str!("../worker.js"), &build);
    Ok(fs::write(folder.join("worker.js"), source)?)
}
