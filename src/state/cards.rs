//! Which cards the grid shows.

use std::collections::BTreeSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::LazyLock;

use kankyu::engines::Engine;
use kankyu::{Curve, Direction, Entry, Motion};

use super::choices::{EngineFilter, Filter};
use crate::locale::{Key, Message};

const STARTERS: [(&str, Key); 5] = [
    ("quart-out", Key::AdviceArrive),
    ("cubic-in-out", Key::AdviceInOut),
    ("back-out", Key::AdvicePop),
    ("back-in", Key::AdviceLeave),
    ("elastic-out", Key::AdviceReward),
];

/// What joins Penner's thirty on the first screen, before "Your own".
const FEATURED: [&str; 5] = ["linear", "smoothstep", "spring", "punch", "arc"];
const PENNER_CARDS: usize = 30;

#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub enum CardKind {
    /// A stock curve. It shows the user's tuning of that.
    Listed,
    /// From pasted text or a file. It shows what was read, and then the user's tuning of that.
    Read,
    /// A row of a set. It always shows the row.
    Saved,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Card {
    pub motion: Motion,
    pub kind: CardKind,
    /// A classic curve's has no direction; an engine's is its whole name.
    pub label: String,
    pub section: Option<Message>,
    /// When to use the curve, or whose it is.
    pub note: Option<Message>,
    /// How it was read, if it came from pasted text or a file.
    pub explanation: Option<Message>,
}

impl From<&Entry> for Card {
    fn from(entry: &Entry) -> Self {
        Self {
            label: entry.label.into(),
            section: (!entry.section.is_empty()).then(|| Message::name(entry.section)),
            ..Self::listed(entry.curve.clone())
        }
    }
}

impl Card {
    /// Differs for any two cards that look different before they are tuned.
    pub fn key(&self) -> String {
        let notes = BuildHasherDefault::<DefaultHasher>::new().hash_one((
            self.kind,
            &self.note,
            &self.explanation,
        ));
        format!("{} {} {notes}", self.motion, self.label)
    }

    pub(super) fn listed(curve: Curve) -> Self {
        Self {
            kind: CardKind::Listed,
            ..Self::exact(curve.into())
        }
    }

    pub(super) fn exact(motion: Motion) -> Self {
        let curve = &motion.curve;
        let label = match curve.engine().zip(curve.engine_name()) {
            Some((engine, name)) => name
                .strip_prefix(engine.qualifier())
                .unwrap_or(&name)
                .into(),
            None => curve.title().into(),
        };
        Self {
            motion,
            kind: CardKind::Read,
            label,
            section: None,
            note: None,
            explanation: None,
        }
    }

    /// An exact card that says which engine its curve is from.
    pub fn credited(motion: Motion) -> Self {
        Self {
            note: motion
                .curve
                .engine()
                .map(|engine| Message::name(engine.title())),
            ..Self::exact(motion)
        }
    }
}

/// A run of cards under one heading, or under none.
#[derive(Clone, PartialEq)]
pub struct Section {
    /// Its title, and how many sections before it have that title too.
    pub key: (Option<Message>, usize),
    pub cards: Vec<Card>,
}

pub fn sections(mut cards: Vec<Card>) -> Vec<Section> {
    let mut seen = BTreeSet::new();
    cards.retain(|card| seen.insert(card.key()));
    let mut sections: Vec<Section> = Vec::new();
    for run in cards.chunk_by(|a, b| a.section == b.section) {
        let title = run[0].section.clone();
        let namesakes = sections
            .iter()
            .filter(|section| section.key.0 == title)
            .count();
        sections.push(Section {
            key: (title, namesakes),
            cards: run.into(),
        });
    }
    sections
}

pub fn catalogue() -> &'static [Entry] {
    static CATALOGUE: LazyLock<Vec<Entry>> = LazyLock::new(kankyu::catalogue);
    &CATALOGUE
}

/// The card of a curve in the catalogue, or else one that says whose the curve is.
pub fn named(curve: &Curve) -> Card {
    let entry = catalogue().iter().find(|entry| entry.curve == *curve);
    entry.map_or_else(|| Card::credited(curve.clone().into()), Card::from)
}

/// Whether the user gave it its shape.
pub fn is_own(curve: &Curve) -> bool {
    curve.is_keyed() || curve.is_formula()
}

/// The one card that every curve of the user's own is a tuning of.
pub fn own_card() -> Card {
    Card {
        label: "Your own".into(),
        ..Card::listed("keys".parse().unwrap_or_default())
    }
}

/// The classic curves in the grid's order. The classic OutIn is rare, so only a query finds it.
fn classics() -> Vec<Card> {
    let is_usual = |entry: &&Entry| entry.curve.direction() != Some(Direction::OutIn);
    let mut cards = Vec::from_iter(catalogue().iter().filter(is_usual).map(Card::from));
    let mut rest = cards.split_off(PENNER_CARDS);
    for text in FEATURED {
        let featured = rest.extract_if(.., |card| card.motion.curve.to_string() == text);
        cards.extend(featured.map(|card| Card {
            section: None,
            ..card
        }));
    }
    cards.push(own_card());
    // What has no section, or is all that is left of one, comes last.
    let is_alone = |run: &[Card]| run[0].section.is_none() || run.len() == 1;
    let (others, sections): (Vec<_>, Vec<_>) =
        (rest.chunk_by(|a, b| a.section == b.section)).partition(|run| is_alone(run));
    cards.extend(sections.concat());
    cards.extend(others.concat().into_iter().map(|card| Card {
        section: Some(Key::SectionOthers.into()),
        ..card
    }));
    cards
}

/// The listed curve that `curve` is a tuning of, or else `curve` itself.
pub fn base_preset(curve: &Curve) -> Curve {
    if is_own(curve) {
        return own_card().motion.curve;
    }
    let is_listed = |curve: &Curve| catalogue().iter().any(|entry| entry.curve == *curve);
    // A Bézier is all parameters, so no preset is more its home than another.
    if is_listed(curve) || curve.is_bezier() {
        return curve.clone();
    }
    let reset = |curve: Curve, (parameter, _): (&kankyu::Parameter, f64)| {
        curve.with(parameter.name, parameter.default).ok()
    };
    curve
        .parameters()
        .try_fold(curve.clone(), reset)
        .unwrap_or_else(|| curve.clone())
}

/// An engine's curves: whole triplets first, so that none breaks apart.
pub(super) fn builtins(engine: &'static Engine) -> Vec<Card> {
    let section = |curve: &Curve| match curve.direction() {
        Some(Direction::OutIn) => Some(Key::SectionOutIn),
        _ if curve.with_direction(Direction::InOut).is_some() => None,
        _ => Some(Key::SectionOthers),
    };
    let (curves, mut cards) = (engine.curves(), Vec::new());
    for title in [None, Some(Key::SectionOutIn), Some(Key::SectionOthers)] {
        let within = curves.iter().filter(|curve| section(curve) == title);
        cards.extend(within.map(|curve| Card {
            section: title.map(Message::from),
            ..Card::listed(curve.clone())
        }));
    }
    cards
}

/// The cards that a filter shows.
pub fn shown(filter: Filter, engine: EngineFilter, saved: Vec<Motion>) -> Vec<Card> {
    match filter {
        Filter::Starters => starters(engine),
        Filter::Favourites => Vec::from_iter(saved.into_iter().map(|motion| Card {
            kind: CardKind::Saved,
            ..Card::credited(motion)
        })),
        _ => {
            let mut cards = engine.map_or_else(classics, builtins);
            cards.retain(|card| {
                filter
                    .feel()
                    .is_none_or(|feel| card.motion.curve.facts().feels(feel))
            });
            cards
        }
    }
}

/// The card of a classic curve's text, or of the engine's own where it has one.
pub fn nearest_in(engine: EngineFilter, text: &str) -> Card {
    let classic: Curve = text.parse().unwrap_or_default();
    let builtin = engine.and_then(|engine| engine.port(&classic).nearest);
    Card::listed(builtin.map_or(classic, |builtin| builtin.curve))
}

/// Five curves to begin with.
fn starters(engine: EngineFilter) -> Vec<Card> {
    let card = |(text, advice): (&str, Key)| Card {
        note: Some(advice.into()),
        ..nearest_in(engine, text)
    };
    STARTERS.into_iter().map(card).collect()
}
