//! The work of one tab that its link does not hold, as text that outlasts a reload.
//! `docs/links.md` describes the format.

use kankyu::recipes::Recipe;

use super::chosen::Chosen;
use super::export::{print_name, read_name};
use super::page::Page;
use super::pairs::Pairs;
use super::saved_sets::{Item, STORED};
use super::tunings::CardId;

const VERSION: &str = "1";

/// One card's tuning, as a query string of its own.
fn tuning_text(tuning: &Chosen) -> String {
    let mut pairs = Pairs::default();
    pairs.push("from", tuning.origin.to_string());
    pairs.push("motion", tuning.motion.to_string());
    pairs.push("name", print_name(&tuning.name));
    pairs.print()
}

fn read_tuning(text: &str) -> Option<Chosen> {
    let pairs = Pairs::parse(text);
    let mut tuning = Chosen::new(
        pairs.first("motion")?.parse().ok()?,
        pairs.first("from")?.parse().ok()?,
    );
    tuning.name = read_name(pairs.first("name")?).ok()?;
    Some(tuning)
}

impl Page {
    pub fn session(&self) -> String {
        let mut pairs = Pairs::default();
        pairs.push("v", VERSION);
        for tuning in self.tunings.listed() {
            pairs.push("card", tuning_text(tuning));
        }
        for recipe in self.recipes.others.iter().chain([&self.recipes.open]) {
            pairs.push("recipe", recipe.to_string());
        }
        pairs.push("guest-visit", self.saved.guest_visit.to_string());
        for (id, item) in self
            .saved
            .items()
            .iter()
            .filter(|it| !it.0.starts_with(STORED))
        {
            pairs.push("guest", format!("{id} {}", item.text()));
        }
        pairs.print()
    }

    /// Takes as much of a [`session`](Self::session) as can be read.
    pub fn restore_session(&mut self, text: &str) {
        let pairs = Pairs::parse(text);
        if pairs.first("v") != Some(VERSION) {
            return;
        }
        for tuning in pairs.all("card").filter_map(read_tuning) {
            self.tunings
                .put(CardId::Listed(tuning.origin.clone()), Some(tuning));
        }
        for recipe in pairs
            .all("recipe")
            .filter_map(|text| text.parse::<Recipe>().ok())
        {
            self.set_recipe(recipe);
        }
        let visit = pairs
            .first("guest-visit")
            .and_then(|visit| visit.parse().ok());
        self.saved.guest_visit = visit.unwrap_or_default();
        for (id, item) in pairs.all("guest").filter_map(|text| text.split_once(' ')) {
            if !id.starts_with(STORED) {
                self.saved.put(&id.into(), Item::read(item));
            }
        }
    }
}
