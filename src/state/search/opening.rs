//! What the page does with typed text, and with what that finds.

use kankyu::input::Hints;

use super::{Found, is_search, language};
use crate::locale::{Key, Message};
use crate::state::Outcome;
use crate::state::cards::CardKind;
use crate::state::choices::View;
use crate::state::page::Page;
use crate::state::settings::Setting;

impl Page {
    pub fn hints(&self) -> Hints {
        let mut hints = Hints::default();
        (hints.engine, hints.seconds) = (self.engine, Some(self.duration));
        hints
    }

    /// Takes what is being typed in the search field, and any programming language that it names.
    pub fn search(&mut self, query: String) {
        // This also closes the sheet, which would cover the results.
        View::Curves.apply(self);
        if is_search(&query)
            && let Some((target, _)) = language::named_in(&query)
        {
            target.apply(self);
        }
        (self.browsing.query, self.browsing.file) = (query, None);
        self.tunings.forget_read();
    }

    /// Opens the first thing that the search field's text has `found`, and says how it was read.
    pub fn submit_query(&mut self, found: &Found) -> Outcome<Option<Message>> {
        let told = self.open_first(found)?;
        let is_list = found.cards.len() + found.followers.len() > 1
            || found.cards.iter().any(|card| card.kind == CardKind::Listed);
        if !is_list || self.browsing.view != View::Curves {
            self.browsing.query.clear();
        }
        Ok(told)
    }

    pub fn open_first(&mut self, found: &Found) -> Outcome<Option<Message>> {
        let card = found.cards.first();
        match (
            card,
            found.followers.first(),
            found.recipes.first(),
            found.views.first(),
        ) {
            (_, _, Some(key), _) if found.names_recipe || found.refusal.is_some() => {
                self.open_recipe(key)
            }
            (Some(card), ..) => {
                self.pick(card);
                (self.browsing.view, self.browsing.sheet_open) = (View::Curves, true);
            }
            (_, Some(found), ..) => {
                self.set_follower(found.follower.clone());
                self.follow.input = found.input;
                View::Follow.apply(self);
                return Ok(Some(found.explanation.clone()));
            }
            (.., Some(view)) => view.apply(self),
            _ => return Err(found.refusal.clone().unwrap_or(Key::NoCurveMatches.into())),
        }
        Ok(found.told(Key::OtherReadings))
    }
}
