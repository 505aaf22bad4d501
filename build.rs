//! Reads `locales/`. It lists the languages, and makes each English message's id a variant of
//! `Key`, or of `Line` for the static pages, so that a mistyped key does not compile and an unused
//! one is dead code.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

use fluent_syntax::ast::{Entry, Message, PatternElement};
use heck::ToUpperCamelCase;

type Outcome<T> = Result<T, Box<dyn Error>>;

fn messages(path: &Path) -> Outcome<Vec<Message<String>>> {
    let resource = fluent_syntax::parser::parse(fs::read_to_string(path)?)
        .map_err(|(_, errors)| format!("{}: {errors:?}", path.display()))?;
    let message = |entry| match entry {
        Entry::Message(message) => Some(message),
        _ => None,
    };
    Ok(resource.body.into_iter().filter_map(message).collect())
}

/// What the language in this file calls itself.
fn own_name(path: &Path) -> Outcome<String> {
    let named = messages(path)?
        .into_iter()
        .find(|message| message.id.name == "own-name");
    match named.and_then(|message| message.value?.elements.pop()) {
        Some(PatternElement::TextElement { value }) => Ok(value),
        _ => Err(format!("{} has no own-name", path.display()).into()),
    }
}

/// The files of a folder, without its folders.
fn files(folder: &str) -> Outcome<Vec<PathBuf>> {
    let paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let paths: Vec<PathBuf> = paths.collect::<Outcome<_>>()?;
    Ok(paths.into_iter().filter(|path| path.is_file()).collect())
}

/// An enum with a variant for each message of the file that is `wanted`, and a `table` of their ids.
fn keys(name: &str, table: &str, file: &str, wanted: fn(&str) -> bool) -> Outcome<String> {
    let ids: Vec<String> = messages(Path::new(file))?
        .into_iter()
        .map(|message| message.id.name)
        .filter(|id| wanted(id))
        .collect();
    let variants: Vec<String> = ids.iter().map(|id| id.to_upper_camel_case()).collect();
    Ok(format!(
        "/// A message of `{file}`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum {name} {{ {} }}
        const {table}: &[&str] = &{ids:?};",
        variants.join(", ")
    ))
}

fn main() -> Outcome<()> {
    println!("cargo::rerun-if-changed=locales");
    // The splitter follows these relocations to learn what each function uses.
    if env::var("TARGET")?.starts_with("wasm32") && env::var("PROFILE")? == "release" {
        println!("cargo::rustc-link-arg-bins=--emit-relocs");
    }
    let mut languages = Vec::new();
    for path in files("locales")? {
        let tag = path.file_stem().unwrap_or_default().display().to_string();
        languages.push((tag, own_name(&path)?));
    }
    languages.sort_by_key(|(tag, _)| (tag != "en", tag.clone()));
    // A slip in a translation is reported here, with its file.
    for path in files("locales/pages")? {
        messages(&path)?;
    }

    let out = PathBuf::from(env::var("OUT_DIR")?);
    let app = keys("Key", "IDS", "locales/en.ftl", |id| id != "own-name")?;
    let languages = format!("const LANGUAGES: &[(&str, &str)] = &{languages:?};");
    fs::write(out.join("locales.rs"), app + &languages)?;
    // Advice is looked up by the name of its curve.
    let is_fixed = |id: &str| !id.starts_with("use-");
    let pages = keys("Line", "LINES", "locales/pages/en.ftl", is_fixed)?;
    Ok(fs::write(out.join("lines.rs"), pages)?)
}
