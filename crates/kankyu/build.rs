//! Hands the recipes' logic to the snippet crate's build script, which translates it.

use std::path::PathBuf;
use std::{env, fs, io};

const LOGIC: &str = "src/motion/recipes/logic";

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed={LOGIC}");
    // Cargo keeps a path under `OUT_DIR` right if the checkout moves.
    let copies = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR")).join("logic");
    if copies.exists() {
        fs::remove_dir_all(&copies)?;
    }
    fs::create_dir(&copies)?;
    for file in fs::read_dir(LOGIC)? {
        let path = file?.path();
        if let Some(name) = path
            .file_name()
            .filter(|_| path.extension() == Some("rs".as_ref()))
        {
            fs::write(copies.join(name), fs::read(&path)?)?;
        }
    }
    println!("cargo::metadata=logic={}", copies.display());
    Ok(())
}
