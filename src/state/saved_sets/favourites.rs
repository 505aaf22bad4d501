//! The migration of release 0.1.0's favourites to the first set.

use std::collections::BTreeMap;

use kankyu::set::{Animation, MAX_ROWS, Row};

use super::item::{Content, Id, Item};
use super::{SavedSets, first_sets, usual_name};

impl SavedSets {
    /// Adds the favourites as rows. Past a set's limit they go on in further sets. Each id is made
    /// from the favourite's text, so two tabs that migrate at once make the same rows.
    pub fn take_favourites(&mut self, texts: &[String]) {
        let mut sets = first_sets();
        let (mut set, mut count, mut order) = (Id::default(), MAX_ROWS, 0.0);
        let mut namesakes = BTreeMap::new();
        for text in texts {
            let Ok(animation) = text.parse::<Animation>() else {
                continue;
            };
            let (id, name) = (
                Id::from(format!("kankyu-favourite-{text}")),
                usual_name(&animation),
            );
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
            let (set, row) = (set.clone(), Row { name, animation });
            self.put(&id, Some(Item::new(order, Content::Motion { set, row })));
        }
    }
}
