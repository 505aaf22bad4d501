//! The app's script and wasm. For a release it splits off `src/features`, which Trunk cannot do.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use regex::Regex;
use wasm_split_cli_support::{Options, transform};

use crate::Outcome;
use crate::files::Files;
use crate::policy::short_hash;
use crate::text::replace;

/// The module from which the first part imports the function that loads the second.
const LINK: &str = "./link.js";

/// The features are those that rustc uses. The three passes' settings make the gzipped files smaller.
const WASM_OPT: &[&str] = &[
    "-Oz",
    "--strip-debug",
    "--enable-bulk-memory",
    "--enable-nontrapping-float-to-int",
    "--enable-sign-ext",
    "--enable-mutable-globals",
    "--enable-reference-types",
    "--enable-multivalue",
    "--skip-pass=merge-similar-functions",
    "--one-caller-inline-max-function-size=40",
    "--reorder-functions-by-name",
];

/// The addresses of its files.
pub struct Program {
    pub js: String,
    pub wasm: String,
    /// `None` in a development build, which is not split.
    pub features: Option<String>,
}

fn run(command: &mut Command) -> Outcome<()> {
    let name = command.get_program().display().to_string();
    let status = command.status().map_err(|error| {
        format!("{name} could not be run: {error}. scripts/run installs it and puts it on PATH.")
    })?;
    Ok((status.success().then_some(())).ok_or(format!("{name} failed: {status}"))?)
}

/// Cargo's folder, from this program's place in it.
fn target_folder() -> Outcome<PathBuf> {
    let own = env::current_exe()?;
    Ok(own.ancestors().nth(2).ok_or("no target folder")?.into())
}

/// The splitter's script inside wasm-bindgen's. That saves a round trip, and lets the loader import
/// it afresh. The loader also fetches the second part, to check its digest.
fn one_script(bindings: &str, link: &str) -> Outcome<String> {
    let link = replace(link, r"import \{ initSync \}.*", "")?;
    let link = replace(&link, r"fetch\(new URL\(.*\)\)", "fetchFeatures()")?;
    let link = replace(&link, r"instantiateStreaming\(src", "instantiate(await src")?;
    let import = Regex::new(&format!(r#"import \* as (\w+) from "{LINK}";?"#))?;
    let found = import.captures(bindings).ok_or("the wasm was not split")?;
    let module = format!(
        "{link}const {} = {{ __wasm_split_load_features }};",
        &found[1]
    );
    Ok(bindings.replace(&found[0], &module))
}

impl Program {
    /// As Trunk has left it.
    pub fn find(folder: &Path) -> Outcome<Self> {
        let built = Files::under(folder)?;
        let named = |end: &str| {
            let name = built.0.keys().find(|name| name.ends_with(end));
            name.cloned().ok_or(format!("no {end} was built"))
        };
        Ok(Self {
            js: named(".js")?,
            wasm: named(".wasm")?,
            features: None,
        })
    }

    /// Replaces Trunk's files by two parts and their script.
    pub fn split(self, folder: &Path) -> Outcome<Self> {
        let target = target_folder()?;
        let whole = fs::read(target.join("wasm32-unknown-unknown/release/kankyu-app.wasm"))?;
        let work = target.join("wasm-split");
        let first = work.join("main.wasm");
        let mut options = Options::new(&whole);
        (options.output_dir, options.main_out_path) = (&work, &first);
        options.link_name = LINK;
        let parts = transform(options)?.split_modules;
        let [second] = &parts[..] else {
            return Err(format!("the wasm split into {} late parts, not 1", parts.len()).into());
        };
        run(Command::new("wasm-bindgen")
            .args([
                "--target=web",
                "--no-typescript",
                "--keep-lld-exports",
                "--no-demangle",
            ])
            .arg("--out-dir")
            .args([&work, &first]))?;
        let [bindings, link] = ["main.js", LINK].map(|name| fs::read_to_string(work.join(name)));
        let script = one_script(&bindings?, &link?)?;
        let optimised = |part: &Path| -> Outcome<Vec<u8>> {
            let output = part.with_extension("small.wasm");
            run(Command::new("wasm-opt")
                .args(WASM_OPT)
                .arg(part)
                .arg("-o")
                .arg(&output))?;
            Ok(fs::read(output)?)
        };
        let files = [
            (".js", script.into_bytes()),
            ("_bg.wasm", optimised(&work.join("main_bg.wasm"))?),
            ("_features.wasm", optimised(second)?),
        ];
        // The parts fit only each other, so a change of any renames them all.
        let build = short_hash(&files.each_ref().map(|(_, bytes)| bytes));
        let name = |end: &str| format!("kankyu-app-{build}{end}");
        for old in [self.js, self.wasm] {
            fs::remove_file(folder.join(old))?;
        }
        for (end, bytes) in &files {
            fs::write(folder.join(name(end)), bytes)?;
        }
        let [js, wasm, features] = files.map(|(end, _)| name(end));
        Ok(Self {
            js,
            wasm,
            features: Some(features),
        })
    }
}
