//! Writes the static pages, each whole in one file, and what a known address adds to them.

use std::fs;
use std::path::Path;

use kankyu_app::StaticPage;

use crate::text::joined;
use crate::{Outcome, policy};

const RECIPE_STYLES: &[&str] = &["base", "pictures", "pages"];
const CURVE_STYLES: &[&str] = &["base", "pictures", "stand-ins", "pages", "page-curves"];

fn style_sheet(names: &[&str]) -> Outcome<String> {
    joined(&Vec::from_iter(
        names.iter().map(|name| format!("style/{name}.css")),
    ))
}

fn document(page: &StaticPage, style: &str, script: &str) -> String {
    let StaticPage {
        language,
        head,
        body,
        motion,
        ..
    } = page;
    let style = format!("{style}{motion}");
    let policy = policy::of_static_page(script, &style);
    format!(
        "<!doctype html><html lang=\"{language}\"><head><meta charset=\"utf-8\">{policy}\
        <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">{head}\
        <style>{style}</style><script>{script}</script></head><body>{body}</body></html>"
    )
}

fn sitemap(site: &str, pages: &[StaticPage]) -> String {
    let site = html_escape::encode_text(site);
    let addresses = [""]
        .into_iter()
        .chain(pages.iter().map(|page| &*page.address));
    let urls: String = addresses
        .map(|address| format!("<url><loc>{site}{address}</loc></url>\n"))
        .collect();
    format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n\
        <urlset xmlns=\"http://www.sitemaps.org/schemas/sitemap/0.9\">\n{urls}</urlset>\n"
    )
}

pub fn write(folder: &Path, site: Option<&str>) -> Outcome<()> {
    let (for_recipes, for_curves) = (style_sheet(RECIPE_STYLES)?, style_sheet(CURVE_STYLES)?);
    let script = joined(&["site/page.js".into()])?;
    let pages = kankyu_app::static_pages(site);
    for page in &pages {
        let folder = folder.join(&page.address);
        fs::create_dir_all(&folder)?;
        let style = if page.is_recipe {
            &for_recipes
        } else {
            &for_curves
        };
        fs::write(folder.join("index.html"), document(page, style, &script))?;
    }
    if let Some(site) = site {
        fs::write(folder.join("sitemap.xml"), sitemap(site, &pages))?;
        fs::copy("site/share.png", folder.join("share.png"))?;
    }
    Ok(())
}
