//! The layers of this crate and of the snippet crate import one way.

use std::fs;
use std::path::{Path, PathBuf};

/// Every top-level module, from the lowest up.
const LAYERS: [&str; 10] = [
    "solve", "keyframe", "error", "number", "text", "time", "curve", "motion", "analysis", "import",
];

/// The same for the snippet crate.
const SNIPPET_LAYERS: [&str; 21] = [
    "text",
    "ir",
    "specialise",
    "languages",
    "unsupported",
    "options",
    "host",
    "highlight",
    "print",
    "link",
    "snippet",
    "exports",
    "follow",
    "usage",
    "tweens",
    "class",
    "hosts",
    "timeline",
    "recipe",
    "set",
    "export",
];

fn sources(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap();
    let paths = entries.map(|entry| entry.unwrap().path());
    let files = |path: PathBuf| match path.is_dir() {
        true => sources(&path),
        false => vec![path],
    };
    paths.flat_map(files).collect()
}

/// The first name of each path in `line` that starts at the crate's root, from a module that is
/// `depth` below it. That name is empty for a list in braces.
fn roots(line: &str, depth: usize) -> Vec<&str> {
    let code = line.split("//").next().unwrap();
    let climb = "super::".repeat(depth);
    let rests = code.split("crate::").skip(1);
    let rests = rests.chain(code.split(&climb).skip(1));
    let is_in_name = |c: char| c.is_alphanumeric() || c == '_';
    let names = rests.map(|rest| rest.split(|c| !is_in_name(c)).next().unwrap());
    names.collect()
}

#[test]
fn paths_are_followed_to_the_root() {
    assert_eq!(roots("use crate::import::read;", 2), ["import"]);
    assert_eq!(
        roots("super::super::motion::x(); // crate::a", 2),
        ["motion"]
    );
    assert!(roots("use super::motion;", 2).is_empty());
}

#[test]
fn no_layer_imports_a_higher_one() {
    assert_layered("src", &LAYERS);
    assert_layered("../kankyu-snippets/src", &SNIPPET_LAYERS);
}

/// A name that `lib.rs` re-exports is refused too, as it would hide its layer.
fn assert_layered(folder: &str, layers: &[&str]) {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder);
    let rank = |name: &str| layers.iter().position(|layer| *layer == name);
    let mut faults = Vec::new();
    for path in sources(&root) {
        let module = path.strip_prefix(&root).unwrap().with_extension("");
        let names = module.iter().map(|name| name.to_str().unwrap());
        let names: Vec<&str> = names.filter(|name| *name != "mod").collect();
        if names == ["lib"] {
            continue;
        }
        let own = rank(names[0]).unwrap_or_else(|| panic!("{} is in no layer", path.display()));
        let mut depth = names.len();
        for line in fs::read_to_string(&path).unwrap().lines() {
            // The rest of the file is in a module of its own, such as `tests`.
            depth += usize::from(line.contains("mod ") && line.ends_with(" {"));
            let runs_up = |name: &&str| rank(name).is_none_or(|other| other > own);
            if roots(line, depth).iter().any(runs_up) {
                faults.push(format!("{}: {}", path.display(), line.trim()));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
