//! The manual's links lead somewhere, and none of its Rust escapes the doctests.

use std::fs;
use std::path::{Path, PathBuf};

use kankyu_manual::PAGES;
use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TagEnd};

const CRATE_READMES: [&str; 3] = [
    "crates/kankyu/README.md",
    "crates/kankyu-ease/README.md",
    "crates/kankyu-snippets/README.md",
];

/// What the tests need of a Markdown file.
#[derive(Default)]
struct Page {
    anchors: Vec<String>,
    links: Vec<String>,
    /// Each fenced block's info string and code.
    blocks: Vec<(String, String)>,
}

impl Page {
    fn read(path: &Path) -> Self {
        let markdown = fs::read_to_string(path).unwrap();
        let (mut page, mut text, mut info) = (Self::default(), String::new(), String::new());
        for event in Parser::new_ext(&markdown, Options::ENABLE_TABLES) {
            match event {
                Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => {
                    page.links.push(dest_url.into_string());
                }
                Event::Start(Tag::Heading { .. }) => text.clear(),
                Event::Start(Tag::CodeBlock(kind)) => {
                    text.clear();
                    info = match kind {
                        CodeBlockKind::Fenced(info) => info.into_string(),
                        CodeBlockKind::Indented => String::new(),
                    };
                }
                Event::Text(words) | Event::Code(words) => text.push_str(&words),
                Event::End(TagEnd::Heading(_)) => page.anchors.push(anchor(&text)),
                Event::End(TagEnd::CodeBlock) => page.blocks.push((info.clone(), text.clone())),
                _ => {}
            }
        }
        page
    }
}

/// The anchor that GitHub gives to the first heading with this text.
fn anchor(heading: &str) -> String {
    let is_kept = |c: &char| c.is_alphanumeric() || matches!(c, '-' | '_');
    let words = heading.to_lowercase().replace(' ', "-");
    words.chars().filter(is_kept).collect()
}

fn in_repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(path)
}

#[test]
fn relative_links_reach_a_file_and_a_heading() {
    let mut broken = Vec::new();
    for name in PAGES.iter().chain(&CRATE_READMES) {
        let path = in_repository(name);
        let links = Page::read(&path).links;
        for link in links.iter().filter(|link| !link.contains("://")) {
            let (file, fragment) = link.split_once('#').unwrap_or((link, ""));
            let target = match file {
                "" => path.clone(),
                _ => path.with_file_name(file),
            };
            let has_heading = || Page::read(&target).anchors.contains(&fragment.to_owned());
            if !(target.exists() && (fragment.is_empty() || has_heading())) {
                broken.push(format!("{name}: {link}"));
            }
        }
    }
    assert!(broken.is_empty(), "broken links: {broken:#?}");
}

#[test]
fn the_readme_links_to_every_page() {
    let links = Page::read(&in_repository("README.md")).links;
    for name in PAGES.iter().filter(|name| **name != "README.md") {
        assert!(links.iter().any(|link| link == name), "no link to {name}");
    }
}

/// A flag such as `ignore` would skip a block, and GitHub shows the lines that rustdoc hides.
#[test]
fn rust_is_run_as_it_is_shown() {
    let mut count = 0;
    for name in PAGES {
        for (info, code) in Page::read(&in_repository(name)).blocks {
            if info.starts_with("rust") || info == "rs" {
                assert_eq!(info, "rust", "in {name}");
                let hides = code.lines().any(|line| line.trim_start().starts_with("# "));
                assert!(!hides, "{name} has a hidden line in:\n{code}");
                count += 1;
            }
        }
    }
    assert!(count > 0, "no Rust was found");
}
