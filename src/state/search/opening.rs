//! What the page does with typed text, and with what that finds.

use kankyu::input::Hints;
use kankyu::set::Animation;

use super::{Found, FoundFollower, GalleryCard, is_search, language};
use crate::locale::Key;
use crate::state::Outcome;
use crate::state::cards::CardKind;
use crate::state::choices::View;
use crate::state::page::Page;
use crate::state::settings::Setting;

/// How text came into a field.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Entered {
    Typed,
    Pasted,
    /// The user pressed Enter.
    Submitted,
}

impl Page {
    pub fn hints(&self) -> Hints {
        let mut hints = Hints::default();
        (hints.engine, hints.seconds) = (self.engine, Some(self.seconds()));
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

    /// Shows what was pasted at once, and so too code as it is typed. Typed words wait for Enter, as
    /// they may be the start of others.
    pub fn show_entered(&mut self, found: &Found) {
        let is_words = |c: char| c.is_alphanumeric() || c.is_whitespace() || c == '-';
        let is_code = !self.browsing.query.chars().all(is_words);
        match (self.browsing.entered.take(), found.cards.first()) {
            (Some(Entered::Pasted), Some(card)) => self.pick(card),
            (Some(_), Some(card)) if is_code && card.kind == CardKind::Read => self.pick(card),
            (Some(Entered::Pasted), None) => {
                found
                    .followers
                    .iter()
                    .take(1)
                    .for_each(|it| self.open_follower(it));
            }
            _ => {}
        }
    }

    pub fn open_follower(&mut self, found: &FoundFollower) {
        self.set_follower(found.follower.clone());
        self.follow.input = found.input;
        let subject = Animation::Follower(found.follower.clone());
        (self.browsing.remarks).put(subject, Some(found.explanation.clone()));
        View::Follow.apply(self);
    }

    pub fn open_gallery_card(&mut self, card: GalleryCard) {
        match card {
            GalleryCard::Recipe(key) => self.open_recipe(key),
            GalleryCard::Follow => View::Follow.apply(self),
        }
    }

    /// Opens the first thing that the search field's text has `found`.
    pub fn submit_query(&mut self, found: &Found) -> Outcome {
        self.open_first(found)?;
        let is_list = found.cards.len() + found.followers.len() + found.tables.len() > 1
            || found.cards.iter().any(|card| card.kind == CardKind::Listed);
        if !is_list || self.browsing.view != View::Curves {
            self.browsing.query.clear();
        }
        Ok(())
    }

    pub fn open_first(&mut self, found: &Found) -> Outcome {
        let best = found.gallery.first().filter(|_| found.prefers_gallery);
        match (best, found.cards.first(), found.followers.first()) {
            (Some(card), ..) => self.open_gallery_card(*card),
            (_, Some(card), _) => {
                self.pick(card);
                (self.browsing.view, self.browsing.sheet_open) = (View::Curves, true);
            }
            (.., Some(found)) => self.open_follower(found),
            _ if found.suggests_timeline => View::Timeline.apply(self),
            _ => return Err(found.refusal.clone().unwrap_or(Key::NoCurveMatches.into())),
        }
        Ok(())
    }
}
