//! What some typed or pasted text stands for.

mod language;
mod names;
mod purpose;

use kankyu::engines::Engine;
use kankyu::follow::Follower;
use kankyu::input::{self, Hints, Reading, Subject};
use kankyu::{ErrorKind, Loop, Timing};

use super::cards::Card;
use super::choices::View;
use super::duration::seconds_in_link;
use super::motion::{Implied, Motion};
use super::page::Page;
use super::settings::Setting;
use super::{Outcome, account};
use crate::locale::{Key, Message, Words};

/// A longer query is code, and is not searched for by name or by purpose.
const MAX_SEARCH_BYTES: usize = 80;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Found {
    /// The first is what the text stands for.
    pub cards: Vec<Card>,
    /// Each with how it was read.
    pub followers: Vec<(Follower, Message)>,
    /// Their keys.
    pub recipes: Vec<&'static str>,
    /// Other views that answer it.
    pub views: Vec<View>,
    /// Why the text could not be read. Its words may have found something all the same.
    pub refusal: Option<Message>,
}

impl Found {
    pub fn is_empty(&self) -> bool {
        self.cards.is_empty()
            && self.followers.is_empty()
            && self.recipes.is_empty()
            && self.views.is_empty()
    }

    pub fn of_readings(readings: Result<Vec<Reading>, kankyu::Error>) -> Self {
        let mut found = Self::default();
        let taken = readings
            .map_err(Message::from)
            .and_then(|all| all.iter().try_for_each(|reading| found.take(reading)));
        match taken {
            Ok(()) => found,
            Err(refusal) => Self {
                refusal: Some(refusal),
                ..Self::default()
            },
        }
    }

    fn take(&mut self, reading: &Reading) -> Outcome {
        let (summary, remarks) = (account::summary(reading), account::remarks(reading));
        let told = Message::Sentences([vec![summary], remarks].concat());
        match &reading.subject {
            Subject::Follower(follower) => self.followers.push((follower.clone(), told)),
            Subject::Curve(curve) => {
                let duration = reading
                    .seconds
                    .map(|seconds| seconds_in_link(&seconds.to_string()))
                    .transpose()?;
                let timing = Timing::new(
                    reading.delay.unwrap_or(0.0),
                    reading.looping.unwrap_or(Loop::Once),
                )?;
                let card = Card::credited(Motion {
                    curve: curve.clone(),
                    duration,
                    timing,
                });
                self.cards.push(match reading.dialect {
                    CURVE_TEXT if reading.notes.is_empty() => card,
                    _ => Card {
                        note: reading.name.as_deref().map(Message::from),
                        account: Some(told),
                        ..card
                    },
                });
            }
            _ => {}
        }
        Ok(())
    }
}

/// The dialect of our own curve text, which needs no account.
const CURVE_TEXT: &str = "Kankyu";

/// Everything that a query finds. `words` has the search words of the page's language.
pub fn find(query: &str, hints: &Hints, words: &Words) -> Found {
    if !is_search(query) {
        return read(query, hints);
    }
    let query = language::named_in(query).map_or(query.into(), |(_, rest)| rest);
    let mut found = named(&purpose::without_filler(&query, words), hints);
    let purposes = purpose::find(&query, hints.engine, words);
    (found.recipes, found.views) = (purposes.recipes, purposes.views);
    for card in purposes.cards {
        if found
            .cards
            .iter()
            .all(|listed| listed.motion.curve != card.motion.curve)
        {
            found.cards.push(card);
        }
    }
    found
}

/// Whether it may be words, as opposed to code.
fn is_search(query: &str) -> bool {
    query.len() <= MAX_SEARCH_BYTES
        && !input::fold(query).contains(['(', ':', '=', '{', '[', ';', '~'])
}

fn read(text: &str, hints: &Hints) -> Found {
    if text.contains('~')
        && let Ok(motion) = Motion::read(text, Implied::default())
    {
        return Found {
            cards: vec![Card::credited(motion)],
            ..Found::default()
        };
    }
    Found::of_readings(input::read(text, hints))
}

/// What some words are read as, and the curves that they name in whole or in part.
fn named(query: &str, hints: &Hints) -> Found {
    let readings = input::read(query, hints).map_err(|refusal| match refusal.kind() {
        // For a word, curve text's own refusal says more.
        ErrorKind::NoMotion => query.parse::<kankyu::Curve>().err().unwrap_or(refusal),
        _ => refusal,
    });
    let mut found = Found::of_readings(readings);
    let mut listed = names::cards(query, hints.engine);
    // A bare name is the card that lists it, as the chosen engine's if that has one.
    let is_bare = |card: &Card| card.account.is_none() && card.motion.duration.is_none();
    let stands_for = |first: &Card, card: &Card| {
        first.motion.curve == card.motion.curve || is_own(first, hints.engine)
    };
    found.cards.retain(|card| {
        !is_bare(card) || !listed.first().is_some_and(|first| stands_for(first, card))
    });
    listed.retain(|card| {
        found
            .cards
            .iter()
            .all(|read| read.motion.curve != card.motion.curve)
    });
    found.cards.append(&mut listed);
    found
}

fn is_own(card: &Card, engine: Option<&Engine>) -> bool {
    engine.is_some() && card.motion.curve.engine() == engine
}

impl Page {
    pub fn hints(&self) -> Hints {
        Hints {
            engine: self.engine,
            seconds: Some(self.duration),
        }
    }

    /// The motion that text in a curve's field stands for, and what the user should be told of it.
    pub fn interpret(&self, text: &str) -> Outcome<(Motion, Option<Message>)> {
        let found = if is_search(text) && !text.trim().is_empty() {
            named(text, &self.hints())
        } else {
            read(text, &self.hints())
        };
        let Some(card) = found.cards.first() else {
            return Err(found.refusal.unwrap_or(Key::FollowerIsNoCurve.into()));
        };
        Ok((card.motion.clone(), found.told(Key::OtherReadingsInSearch)))
    }

    /// Takes what is being typed in the search field, and any programming language that it names.
    pub fn search(&mut self, query: String) {
        // This also closes the sheet, which would cover the results.
        View::Curves.apply(self);
        if let Some((target, _)) = language::named_in(&query).filter(|_| is_search(&query)) {
            target.apply(self);
        }
        (self.browsing.query, self.browsing.file) = (query, None);
    }

    /// Opens the first thing that the search field's text finds, and says how it was read.
    pub fn submit_query(&mut self, words: &Words) -> Outcome<Option<Message>> {
        let query = self.browsing.query.clone();
        let found = find(&query, &self.hints(), words);
        let told = self.open_first(&found)?;
        let is_list = found.cards.len() + found.followers.len() > 1
            || found.cards.iter().any(|card| card.keeps_tuning);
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
            (_, _, Some(key), _) if found.refusal.is_some() => self.open_recipe(key),
            (Some(card), ..) => {
                self.pick(card);
                (self.browsing.view, self.browsing.sheet_open) = (View::Curves, true);
            }
            (_, Some((follower, told)), ..) => {
                self.set_follower(follower.clone());
                View::Follow.apply(self);
                return Ok(Some(told.clone()));
            }
            (.., Some(view)) => view.apply(self),
            _ => return Err(found.refusal.clone().unwrap_or(Key::NoCurveMatches.into())),
        }
        Ok(found.told(Key::OtherReadings))
    }
}

impl Found {
    /// How the first card was read. `others` says how many more readings there are.
    fn told(&self, others: Key) -> Option<Message> {
        let account = self.cards.first()?.account.clone()?;
        let count = self
            .cards
            .iter()
            .filter(|card| card.account.is_some())
            .count()
            + self.followers.len()
            - 1;
        let more = (count > 0).then(|| others.with("count", count));
        Some(Message::Sentences(
            [account].into_iter().chain(more).collect(),
        ))
    }
}

#[cfg(test)]
mod tests;
