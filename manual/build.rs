//! Lists the manual's pages. It reads the folders, so that a new page cannot be left out.

use std::error::Error;
use std::fmt::Write;
use std::path::PathBuf;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    let root = PathBuf::from(env::var("CARGO_MANIFEST_DIR")?).join("..");
    println!("cargo::rerun-if-changed=../docs");

    let mut pages = vec!["README.md".to_owned(), "CHANGELOG.md".to_owned()];
    for entry in fs::read_dir(root.join("docs"))? {
        pages.push(format!("docs/{}", entry?.file_name().display()));
    }
    pages.retain(|page| page.ends_with(".md"));
    pages.sort();

    let mut code = String::from("/// Each page's path, from the root of the repository.\n");
    writeln!(code, "pub const PAGES: &[&str] = &{pages:?};")?;
    for page in &pages {
        let module = page.to_lowercase().replace(['/', '-', '.'], "_");
        let path = root.join(page);
        writeln!(code, "#[cfg(doctest)]\n#[doc = include_str!({path:?})]")?;
        writeln!(code, "mod {module} {{}}")?;
    }
    fs::write(PathBuf::from(env::var("OUT_DIR")?).join("pages.rs"), code)?;
    Ok(())
}
