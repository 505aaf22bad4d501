//! Writes the service worker for the files that the folder has so far.

use std::fs;
use std::path::Path;

use serde_json::json;

use crate::Outcome;
use crate::files::Files;
use crate::policy::hash;
use crate::text::script;

pub fn write(folder: &Path) -> Outcome<()> {
    let built = Files::under(folder)?;
    let mut digests = json!({});
    // Only installing needs the large icon.
    for name in built.0.keys().filter(|name| !name.ends_with(".png")) {
        let address = if name == "index.html" { "./" } else { name };
        digests[address] = built.digest(name)?.into();
    }
    let build = json!({ "version": hash(digests.to_string()), "digests": digests });
    let source = script(include_str!("../worker.js"), &build);
    Ok(fs::write(folder.join("worker.js"), source)?)
}
