//! Reads `locales/`. It lists the languages, and makes each English message's id a variant of
//! `Key`, so that a mistyped key does not compile and an unused one is dead code.

use std::error::Error;
use std::path::Path;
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

fn main() -> Outcome<()> {
    println!("cargo::rerun-if-changed=locales");
    let mut languages = Vec::new();
    for entry in fs::read_dir("locales")? {
        let path = entry?.path();
        let tag = path.file_stem().unwrap_or_default().display().to_string();
        languages.push((tag, own_name(&path)?));
    }
    languages.sort_by_key(|(tag, _)| (tag != "en", tag.clone()));

    let english = messages(Path::new("locales/en.ftl"))?.into_iter();
    let ids: Vec<String> = english
        .map(|message| message.id.name)
        .filter(|id| id != "own-name")
        .collect();
    let variants: Vec<String> = ids.iter().map(|id| id.to_upper_camel_case()).collect();
    let code = format!(
        "/// A message of `locales/en.ftl`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Key {{ {} }}
        const IDS: &[&str] = &{ids:?};
        const LANGUAGES: &[(&str, &str)] = &{languages:?};",
        variants.join(", ")
    );
    Ok(fs::write(env::var("OUT_DIR")? + "/locales.rs", code)?)
}
