//! Trunk runs this after each build. It puts the first screen and the loader into `index.html`
//! under a security policy, and writes the service worker for exactly these files.

use std::collections::BTreeMap;
use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

use base64::prelude::{BASE64_STANDARD, Engine};
use regex::{NoExpand, Regex};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

type Outcome<T> = Result<T, Box<dyn Error>>;

fn hash(bytes: impl AsRef<[u8]>) -> String {
    BASE64_STANDARD.encode(Sha256::digest(bytes))
}

/// The files under `folder`, by their addresses.
fn files(folder: &Path, prefix: &str) -> Outcome<BTreeMap<String, PathBuf>> {
    let mut found = BTreeMap::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = format!("{prefix}{}", entry.file_name().display());
        if entry.path().is_dir() {
            found.extend(files(&entry.path(), &(name + "/"))?);
        } else {
            found.insert(name, entry.path());
        }
    }
    Ok(found)
}

/// Copies every language but English, which is in the wasm, and gives the loader's messages in each.
fn publish_languages(folder: &Path) -> Outcome<Value> {
    fs::create_dir_all(folder.join("locales"))?;
    let mut messages = json!({});
    for (name, path) in files(Path::new("locales"), "")? {
        let own = kankyu_app::loader_messages(fs::read_to_string(&path)?)
            .ok_or(format!("{name} is not Fluent"))?;
        messages[name.trim_end_matches(".ftl")] = json!(BTreeMap::from_iter(own));
        if name != "en.ftl" {
            fs::copy(path, folder.join("locales").join(name))?;
        }
    }
    Ok(messages)
}

/// A script of ours, given its `BUILD` constant.
fn script(source: &str, build: &Value) -> String {
    format!("const BUILD = {build};\n{source}")
}

fn policy(script: &str, style: &str) -> String {
    format!(
        "default-src 'none'; script-src 'self' 'wasm-unsafe-eval' 'sha256-{}'; style-src 'sha256-{}'; \
        img-src 'self' blob:; connect-src 'self'; manifest-src 'self'; worker-src 'self'; \
        base-uri 'none'; form-action 'none'",
        hash(script),
        hash(style)
    )
}

/// Trunk's page, with its styles as one, the loader and the first screen.
fn finished(page: &str, loader: &str, is_release: bool) -> Outcome<String> {
    let first_screen = kankyu_app::first_screen();
    let one_style = Regex::new(r"(?s)<style>(.*?)</style>")?;
    let styles = one_style
        .captures_iter(page)
        .map(|found| found[1].to_string());
    let style: String = styles.chain([first_screen.motion]).collect();
    let policy = if is_release {
        format!(
            r#"<meta http-equiv="Content-Security-Policy" content="{}">"#,
            policy(loader, &style)
        )
    } else {
        String::new()
    };
    let mut page = page.to_string();
    for (pattern, replacement) in [
        // Trunk's minifier may drop the quotes.
        (
            r#"<div id="?app"?>"#,
            format!(r#"<div id="app">{}"#, first_screen.html),
        ),
        (
            r"(?s)<style>.*</style>",
            format!("{policy}<style>{style}</style><script>{loader}</script>"),
        ),
    ] {
        let pattern = Regex::new(pattern)?;
        pattern
            .find(&page)
            .ok_or(format!("index.html has no {pattern}"))?;
        page = pattern.replace(&page, NoExpand(&replacement)).into();
    }
    Ok(page)
}

fn main() -> Outcome<()> {
    let folder = PathBuf::from(env::var("TRUNK_STAGING_DIR")?);
    let messages = publish_languages(&folder)?;
    let built = files(&folder, "")?;
    let named = |end: &str| {
        built
            .keys()
            .find(|name| name.ends_with(end))
            .ok_or(format!("no {end} was built"))
    };
    let (js, wasm) = (named(".js")?, named(".wasm")?);

    // A development build has Trunk's reloading script, which a policy or a cache would upset.
    let is_release = env::var("TRUNK_PROFILE")? == "release";
    let loader = script(
        include_str!("../loader.js"),
        &json!({ "js": js, "wasm": wasm, "wasmBytes": fs::metadata(&built[wasm])?.len(), "messages": messages, "offline": is_release }),
    );
    let page = folder.join("index.html");
    fs::write(
        &page,
        finished(&fs::read_to_string(&page)?, &loader, is_release)?,
    )?;

    let contents: Vec<Vec<u8>> = built.values().map(fs::read).collect::<Result<_, _>>()?;
    // Only installing needs the large icon.
    let kept = built
        .keys()
        .filter(|name| *name != "index.html" && !name.ends_with(".png"));
    let build = json!({ "version": hash(contents.concat()), "files": kept.collect::<Vec<_>>(), "js": js, "wasm": wasm });
    Ok(fs::write(
        folder.join("worker.js"),
        script(include_str!("../worker.js"), &build),
    )?)
}
