//! Translates the formulas of `kankyu-ease` into the token stream that `src/ir/decode.rs` reads.

mod translate;

use std::path::Path;

fn main() {
    println!("cargo::rerun-if-changed=build");
    let mut encoded = String::new();
    for (file, source) in kankyu_ease::formulas::SOURCES {
        match translate::file(file, source) {
            Ok(functions) => encoded += &functions,
            Err(message) => println!("cargo::error={message}"),
        }
    }
    let directory = std::env::var_os("OUT_DIR").expect("cargo sets OUT_DIR");
    std::fs::write(Path::new(&directory).join("formulas.txt"), encoded)
        .expect("OUT_DIR is writable");
}
