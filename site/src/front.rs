//! Puts the first screen and the loader into `index.html`, and the languages beside it.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use kankyu_app::FirstScreen;
use regex::Regex;
use serde_json::{Value, json};

use crate::files::Files;
use crate::inspectors::Inspectors;
use crate::program::Program;
use crate::text::{joined, replace, script};
use crate::{Outcome, policy};

/// Copies every language but English, which is in the wasm, and gives the loader's messages in each.
fn publish_languages(folder: &Path) -> Outcome<Value> {
    fs::create_dir_all(folder.join("locales"))?;
    let mut messages = json!({});
    let files = Files::under(Path::new("locales"))?.0.into_iter();
    for (name, path) in files.filter(|(name, _)| !name.starts_with("pages/")) {
        let own = kankyu_app::loader_messages(fs::read_to_string(&path)?)
            .ok_or(format!("{name} is not Fluent"))?;
        messages[name.trim_end_matches(".ftl")] = json!(BTreeMap::from_iter(own));
        if name != "en.ftl" {
            fs::copy(path, folder.join("locales").join(name))?;
        }
    }
    Ok(messages)
}

/// Trunk's page, with its head, its styles as one, the loader and the first screen.
fn finished(
    page: &str,
    loader: &str,
    first_screen: FirstScreen,
    site: Option<&str>,
    is_release: bool,
) -> Outcome<String> {
    let one_style = Regex::new(r"(?s)<style>(.*?)</style>")?;
    let styles = one_style
        .captures_iter(page)
        .map(|found| found[1].to_string());
    let generated = [first_screen.motion, kankyu_app::directory_style()];
    let style: String = styles.chain(generated).collect();
    let policy = if is_release {
        policy::of_app(loader, &style)
    } else {
        String::new()
    };
    let mut page = page.to_string();
    for (pattern, replacement) in [
        (r"<title>[^<]*</title>", kankyu_app::front_page_head(site)),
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
        page = replace(&page, pattern, &replacement)?;
    }
    Ok(page)
}

pub fn finish(
    folder: &Path,
    program: &Program,
    inspectors: &Inspectors,
    site: Option<&str>,
    is_release: bool,
) -> Outcome<()> {
    let (messages, first_screen) = (publish_languages(folder)?, kankyu_app::first_screen());
    let (built, Program { js, wasm, features }) = (Files::under(folder)?, program);
    let features = match features {
        Some(name) => vec![name.clone(), built.digest(name)?],
        None => Vec::new(),
    };
    let build = json!({
        "js": js,
        "wasm": wasm,
        "wasmBytes": fs::metadata(&built.0[wasm])?.len(),
        "digests": { js: built.digest(js)?, wasm: built.digest(wasm)? },
        "features": features,
        "inspectors": inspectors.folder(),
        "firstCard": first_screen.card,
        "messages": messages,
        "offline": is_release,
    });
    let source = joined(&["visit", "early", "loader"].map(|name| format!("site/{name}.js")))?;
    let loader = script(&source, &build);
    let path = folder.join("index.html");
    let page = finished(
        &fs::read_to_string(&path)?,
        &loader,
        first_screen,
        site,
        is_release,
    )?;
    Ok(fs::write(path, page)?)
}
