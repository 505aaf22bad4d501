//! Puts the first screen and the loader into `index.html`, and the languages beside it.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use regex::{NoExpand, Regex};
use serde_json::{Value, json};

use crate::files::Files;
use crate::{Outcome, policy, script};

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
fn finished(page: &str, loader: &str, site: Option<&str>, is_release: bool) -> Outcome<String> {
    let first_screen = kankyu_app::first_screen();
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
        let pattern = Regex::new(pattern)?;
        pattern
            .find(&page)
            .ok_or(format!("index.html has no {pattern}"))?;
        page = pattern.replace(&page, NoExpand(&replacement)).into();
    }
    Ok(page)
}

pub fn finish(folder: &Path, site: Option<&str>, is_release: bool) -> Outcome<()> {
    let messages = publish_languages(folder)?;
    let built = Files::under(folder)?;
    let [js, wasm] = built.program()?;
    let bytes = fs::metadata(&built.0[wasm])?.len();
    let digests = json!({ js: built.digest(js)?, wasm: built.digest(wasm)? });
    let loader = script(
        include_str!("../loader.js"),
        &json!({ "js": js, "wasm": wasm, "wasmBytes": bytes, "digests": digests, "messages": messages, "offline": is_release }),
    );
    let path = folder.join("index.html");
    let page = finished(&fs::read_to_string(&path)?, &loader, site, is_release)?;
    Ok(fs::write(path, page)?)
}
