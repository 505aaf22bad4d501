//! The inspector of each stock card, for `early.js` to show before the wasm has come.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use serde_json::json;

use crate::Outcome;
use crate::policy::short_hash;

/// One JSON text for each card, in the grid's order.
pub struct Inspectors(Vec<String>);

impl Inspectors {
    pub fn render() -> Self {
        let text = |it: kankyu_app::StockInspector| {
            // The security policy refuses a style attribute, so the script sets each style itself.
            let html = it.html.replace(" style=", " data-style=");
            json!({ "html": html, "motion": it.motion, "code": BTreeMap::from_iter(it.code) })
                .to_string()
        };
        Self(
            kankyu_app::stock_inspectors()
                .into_iter()
                .map(text)
                .collect(),
        )
    }

    /// It is named for its contents, so that a page never gets those of another build.
    pub fn folder(&self) -> String {
        format!("inspector-{}", short_hash(&self.0))
    }

    pub fn write(&self, site: &Path) -> Outcome<()> {
        let folder = site.join(self.folder());
        fs::create_dir_all(&folder)?;
        for (index, text) in self.0.iter().enumerate() {
            fs::write(folder.join(format!("{index}.json")), text)?;
        }
        Ok(())
    }
}
