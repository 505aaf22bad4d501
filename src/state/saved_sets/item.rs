//! One stored thing: a set's name, or one of its motions. `docs/links.md` describes the format.

use std::sync::Arc;

use kankyu::set::Row;

use crate::state::pairs::Pairs;

const VERSION: &str = "1";

/// Names an item, here and in the browser's storage.
pub type Id = Arc<str>;

#[derive(Clone, Debug)]
pub enum Content {
    Set {
        name: String,
        /// Its place among the removed sets, if it is one.
        removal: Option<u32>,
    },
    Motion {
        set: Id,
        row: Row,
    },
}

#[derive(Clone, Debug)]
pub struct Item {
    /// Its place among its neighbours, lowest first.
    pub order: f64,
    pub content: Content,
    text: String,
}

impl PartialEq for Item {
    fn eq(&self, other: &Self) -> bool {
        self.text == other.text
    }
}

impl Eq for Item {}

impl Item {
    pub fn new(order: f64, content: Content) -> Arc<Self> {
        let mut pairs = Pairs::default();
        pairs.push("v", VERSION);
        pairs.push("order", order.to_string());
        match &content {
            Content::Set { name, removal } => {
                pairs.push("name", name);
                if let Some(removal) = removal {
                    pairs.push("removed", removal.to_string());
                }
            }
            Content::Motion { set, row } => {
                pairs.push("set", &**set);
                pairs.push("motion", row.to_string());
            }
        }
        Arc::new(Self {
            order,
            content,
            text: pairs.print(),
        })
    }

    /// `None` if the text is damaged or from a later release.
    pub fn read(text: &str) -> Option<Arc<Self>> {
        let pairs = Pairs::parse(text);
        pairs.first("v").filter(|version| *version == VERSION)?;
        let content = match pairs.first("motion") {
            Some(row) => Content::Motion {
                set: pairs.first("set")?.into(),
                row: row.parse().ok()?,
            },
            None => Content::Set {
                name: pairs.first("name")?.into(),
                removal: pairs.first("removed").and_then(|place| place.parse().ok()),
            },
        };
        let order = pairs
            .first("order")?
            .parse()
            .ok()
            .filter(|order: &f64| order.is_finite())?;
        let text = text.into();
        Some(Arc::new(Self {
            order,
            content,
            text,
        }))
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn row(&self) -> Option<&Row> {
        match &self.content {
            Content::Motion { row, .. } => Some(row),
            Content::Set { .. } => None,
        }
    }

    /// The set that it is a motion of.
    pub fn set(&self) -> Option<&Id> {
        match &self.content {
            Content::Motion { set, .. } => Some(set),
            Content::Set { .. } => None,
        }
    }
}
