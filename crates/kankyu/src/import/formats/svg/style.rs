//! The styles that hide an element.

use std::collections::BTreeMap;

use super::xml::Element;

const PROPERTIES: [&str; 3] = ["display", "visibility", "opacity"];

/// By a selector and a property, the place of the last rule that sets it, and its value.
pub(super) struct Styles<'a>(BTreeMap<(&'a str, &'a str), (usize, &'a str)>);

fn declarations(block: &str) -> impl DoubleEndedIterator<Item = (&str, &str)> {
    let pairs = block.split(';').filter_map(|it| it.split_once(':'));
    pairs.map(|(name, value)| {
        (
            name.trim(),
            value.trim().trim_end_matches("!important").trim(),
        )
    })
}

impl<'a> Styles<'a> {
    /// The rules of the `style` elements, up to any that depend on the medium or the time.
    pub fn of(elements: &'a [Element]) -> Self {
        let sheets = elements.iter().filter(|element| element.tag == "style");
        let rules = sheets.flat_map(|sheet| {
            let is_plain = |rule: &&str| !rule.contains("@media") && !rule.contains("@keyframes");
            sheet.text.split('}').take_while(is_plain)
        });
        let mut styles = BTreeMap::new();
        for (place, (selectors, block)) in rules.filter_map(|it| it.split_once('{')).enumerate() {
            for property in PROPERTIES {
                if let Some((_, value)) = declarations(block).rfind(|it| it.0 == property) {
                    styles.extend(
                        selectors
                            .split(',')
                            .map(|it| ((it.trim(), property), (place, value))),
                    );
                }
            }
        }
        Self(styles)
    }

    /// The value that wins among its own style, the rules for its id, classes or tag, and its attribute.
    pub fn get(&self, element: &'a Element, property: &str) -> Option<&'a str> {
        let rule = |mark: &str, name: &str| {
            let selector = format!("{mark}{name}");
            let rules: &BTreeMap<(&str, &str), (usize, &'a str)> = &self.0;
            rules.get(&(&*selector, property)).copied()
        };
        let own =
            declarations(element.raw("style").unwrap_or_default()).rfind(|it| it.0 == property);
        let classes = element.raw("class").unwrap_or_default().split_whitespace();
        let ruled = (element.raw("id").and_then(|id| rule("#", id)))
            .or_else(|| classes.filter_map(|class| rule(".", class)).max())
            .or_else(|| rule("", &element.tag));
        (own.map(|it| it.1).or(ruled.map(|it| it.1))).or(element.raw(property))
    }
}
