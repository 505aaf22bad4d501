//! Tokens as a list of names and values, as some YAML files have them.

use super::TITLE;
use crate::import::{Evidence, Found, Reading, Settings, Source};

/// A `name` and then its `value`, as in a list of tokens in YAML. The name is no curve, even if it
/// is `ease-out`.
pub(crate) fn read(source: &Source, found: &mut Found) {
    for (_, group) in source.groups() {
        let mut named = None;
        for item in group.0 {
            match (item.pair(), named) {
                (Some(("name", name)), _) => named = Some((item.at, name)),
                (Some(("value" | "$value", value)), Some((start, name))) if !found.is_full() => {
                    let css = value.string().unwrap_or(value.text);
                    let curve = match value.items().len() {
                        4 if name.text.to_ascii_lowercase().contains("eas") => {
                            Settings(value.items()).bezier()
                        }
                        _ if css.starts_with("cubic-bezier(") => css.parse(),
                        _ => continue,
                    };
                    let name = Some(name.string().unwrap_or(name.text).into());
                    let outcome = curve.map(|curve| Reading {
                        name,
                        ..Reading::new(TITLE, curve)
                    });
                    found.add(start..item.span().end, Evidence::Certain, outcome);
                    named = None;
                }
                _ => {}
            }
        }
    }
}
