//! Translates the formulas of `kankyu-ease`, and the logic of the core's recipes, into the token
//! streams that `src/ir/decode.rs` reads.

mod translate;

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build");
    let formulas = kankyu_ease::formulas::SOURCES.iter();
    let formulas = formulas.map(|(file, source)| translate::file(file, source));
    write("formulas.txt", formulas)?;

    let folder = env::var_os("DEP_KANKYU_RECIPES_LOGIC").expect("the core's build script sets it");
    println!("cargo::rerun-if-changed={}", folder.display());
    let paths = fs::read_dir(folder)?.map(|file| Ok(file?.path()));
    let mut paths = paths.collect::<io::Result<Vec<PathBuf>>>()?;
    paths.sort();
    let mut recipes = Vec::new();
    for path in paths {
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        recipes.push(translate::recipe(&name, &fs::read_to_string(&path)?));
    }
    write("recipes.txt", recipes)
}

fn write(file: &str, parts: impl IntoIterator<Item = Result<String, String>>) -> io::Result<()> {
    let mut encoded = String::new();
    for part in parts {
        match part {
            Ok(functions) => encoded += &functions,
            Err(message) => println!("cargo::error={message}"),
        }
    }
    let directory = env::var_os("OUT_DIR").expect("cargo sets OUT_DIR");
    fs::write(Path::new(&directory).join(file), encoded)
}
