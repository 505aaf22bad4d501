//! The favourites of release 0.1.0, which become the first set. They stay where that release keeps
//! them, as it may still be open in another tab. Each has an id made from its text, so that it
//! becomes a motion only once.

use std::collections::BTreeMap;

use kankyu_snippets::set::{Kept, MAX_ROWS, Row};

use super::item::{Content, Id, Item};
use super::{FIRST, Shelf};
use crate::state::keeping::usual_name;
use crate::state::motion::{Implied, Motion};

const PREFIX: &str = "kankyu-favourite-";

/// The text of the favourite that this motion began as.
pub fn favourite_of(id: &str) -> Option<&str> {
    id.strip_prefix(PREFIX)
}

impl Shelf {
    /// Adds the favourites that are not motions yet. Past a set's limit they go on in further sets.
    pub fn take_favourites(&mut self, texts: &[String]) {
        let mut sets = (1..).map(|number: u32| match number {
            1 => Id::from(FIRST),
            _ => format!("{FIRST}-{number}").into(),
        });
        let (mut set, mut count, mut order) = (Id::default(), MAX_ROWS, 0.0);
        let mut namesakes = BTreeMap::new();
        for text in texts {
            let Ok(motion) = Motion::read(text, Implied::default()) else {
                continue;
            };
            let (id, motion) = (Id::from([PREFIX, text].concat()), Kept::from(motion));
            let name = usual_name(&motion);
            let number = *namesakes
                .entry(name.clone())
                .and_modify(|seen| *seen += 1)
                .or_insert(1);
            if self.items.contains_key(&id) {
                continue;
            }
            while count >= MAX_ROWS {
                set = sets.next().unwrap_or_default();
                let motions = self.motions(&set);
                (count, order) = (
                    motions.len(),
                    motions.last().map_or(0.0, |last| self.order(last)),
                );
            }
            (count, order) = (count + 1, order + 1.0);
            let name = if number == 1 {
                name
            } else {
                format!("{name} {number}")
            };
            let (set, row) = (set.clone(), Row { name, motion });
            self.put(&id, Some(Item::new(order, Content::Motion { set, row })));
        }
    }
}
