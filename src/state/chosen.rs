//! The motion in the inspector, and how a card or other text becomes it.

use kankyu::{Curve, Direction, Effect, Motion, Property};
use kankyu_snippets::Name;

use super::cards::{Card, CardKind, base_preset};
use super::page::Page;
use super::place::Place;
use super::tunings::CardId;

/// A strength in pixels would be no use as one in degrees, so each property keeps its own.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Strengths([Option<f64>; Property::ALL.len()]);

impl Strengths {
    /// Has `effect` animate another property, with the strength that it last had for that one.
    pub fn animate(&mut self, effect: &mut Effect, property: Property) {
        self.0[effect.property as usize] = effect.strength;
        (effect.property, effect.strength) = (property, self.0[property as usize].take());
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Chosen {
    pub motion: Motion,
    /// The curve before it was tuned. Reset returns to it, and its card shows the tuning.
    pub origin: Curve,
    /// The name that the user gave its function.
    pub name: Option<Name>,
    strengths: Strengths,
    /// The motion as it was read, if it was picked from pasted text or a file.
    read: Option<Motion>,
}

impl Chosen {
    pub fn new(motion: Motion, origin: Curve) -> Self {
        Self {
            motion,
            origin,
            name: None,
            strengths: Strengths::default(),
            read: None,
        }
    }

    fn animate(&mut self, property: Property) {
        self.strengths.animate(&mut self.motion.effect, property);
    }

    /// Whether the card of its origin has anything to remember of it.
    fn is_tuned(&self) -> bool {
        let mut plain = Effect::default();
        plain.property = self.motion.effect.property;
        self.motion.curve != self.origin
            || self.motion.is_stretched()
            || self.motion.effect != plain
            || self.strengths != Strengths::default()
            || self.name.is_some()
    }
}

/// Whether its duration belongs to its shape. Any other listed curve plays over the page's.
fn has_own_time(motion: &Motion) -> bool {
    let curve = &motion.curve;
    let has_period = curve
        .parameters()
        .any(|(parameter, _)| parameter.in_seconds);
    let is_imported = curve.is_keyed() && motion.effect.to.is_some();
    curve.natural_seconds().is_some() || has_period || is_imported
}

impl Page {
    pub fn motion(&self) -> &Motion {
        &self.chosen.motion
    }

    pub fn curve(&self) -> &Curve {
        &self.chosen.motion.curve
    }

    /// What the inspector animates, and so do the cards.
    pub fn property(&self) -> Property {
        self.motion().effect.property
    }

    /// `motion` as it would play if it were picked now.
    pub fn timed(&self, motion: Motion) -> Motion {
        motion.or_over(self.seconds())
    }

    /// How long a curve without a duration plays.
    pub fn seconds(&self) -> f64 {
        self.duration.unwrap_or(Motion::USUAL_SECONDS)
    }

    /// Undoes [`timed`](Self::timed) where nobody chose the duration, so that code leaves it out.
    pub fn as_chosen(&self, mut motion: Motion) -> Motion {
        if self.duration.is_none() && !motion.is_stretched() {
            motion.duration.take_if(|it| *it == Motion::USUAL_SECONDS);
        }
        motion
    }

    /// `motion` with the inspector's property, unless it says what it animates or by how much.
    pub fn animated(&self, mut motion: Motion) -> Motion {
        if motion.effect == Effect::default() {
            motion.effect.property = self.property();
        }
        motion
    }

    /// The card of a listed curve, as the user left it.
    fn listed(&self, origin: &Curve) -> Chosen {
        let tuning = self.tunings.get(&CardId::Listed(origin.clone())).cloned();
        let mut chosen =
            tuning.unwrap_or_else(|| Chosen::new(origin.clone().into(), origin.clone()));
        if !has_own_time(&chosen.motion) {
            chosen.motion.duration = None;
        }
        (chosen.motion.timing, chosen.read) = Default::default();
        chosen.animate(self.property());
        chosen
    }

    /// What a card shows, and so what it picks.
    pub fn shown_on(&self, card: &Card) -> Motion {
        match card.kind {
            CardKind::Listed => self.listed(&card.motion.curve).motion,
            CardKind::Read => match self.tunings.get(&CardId::Read(card.motion.clone())) {
                Some(tuning) => tuning.motion.clone(),
                None => self.animated(card.motion.clone()),
            },
            CardKind::Saved => card.motion.clone(),
        }
    }

    pub fn is_selected(&self, card: &Card) -> bool {
        match (card.kind, self.shown_on(card)) {
            (CardKind::Listed, shown) => shown.curve == *self.curve(),
            (_, shown) => self.timed(shown) == *self.motion(),
        }
    }

    /// Chooses what a card shows.
    pub fn pick(&mut self, card: &Card) {
        self.browsing.entered = None;
        match card.kind {
            CardKind::Listed if self.is_selected(card) => {}
            CardKind::Listed => self.pick_listed(self.listed(&card.motion.curve)),
            CardKind::Saved => self.take(card.motion.clone()),
            CardKind::Read => {
                match self.tunings.get(&CardId::Read(card.motion.clone())) {
                    Some(tuning) => self.chosen = tuning.clone(),
                    None => {
                        self.take(self.shown_on(card));
                        self.remark(Place::Inspector, card.explanation.clone());
                    }
                }
                self.chosen.read = Some(card.motion.clone());
            }
        }
    }

    /// As the duration does, the delay and the loop stay while the user tries other curves.
    fn pick_listed(&mut self, mut chosen: Chosen) {
        chosen.motion.timing = self.motion().timing;
        chosen.motion = self.timed(chosen.motion);
        self.chosen = chosen;
    }

    /// Goes to the card of the same family in another direction. If that has no tuning of its own,
    /// it takes this one's.
    pub fn turn(&mut self, direction: Direction) {
        let Some(curve) = self.curve().with_direction(direction) else {
            return;
        };
        if curve == *self.curve() {
            return;
        }
        let origin = base_preset(&curve);
        if self.tunings.get(&CardId::Listed(origin.clone())).is_some() {
            return self.pick_listed(self.listed(&origin));
        }
        let motion = self.motion().clone();
        self.chosen = Chosen::new(Motion { curve, ..motion }, origin);
        self.remember();
    }

    /// Chooses a motion that came from anywhere but a card's tuning. Merely being chosen, it does
    /// not replace one.
    pub fn take(&mut self, motion: Motion) {
        self.duration = motion.duration.or(self.duration);
        let motion = self.timed(motion);
        if motion.curve == *self.curve() {
            (self.chosen.motion, self.chosen.read) = (motion, None);
            return;
        }
        let origin = base_preset(&motion.curve);
        let known = self.tunings.get(&CardId::Listed(origin.clone())).cloned();
        self.chosen = Chosen::new(motion, origin);
        match known {
            Some(known) if known.motion.curve == *self.curve() => self.chosen.name = known.name,
            Some(_) => {}
            None => self.remember(),
        }
    }

    /// Changes the chosen motion, and its card with it.
    pub fn tune(&mut self, motion: Motion) {
        self.chosen.motion = motion;
        self.remember();
    }

    pub fn animate(&mut self, property: Property) {
        self.chosen.animate(property);
        self.remember();
    }

    pub(super) fn remember(&mut self) {
        let chosen = &self.chosen;
        let tuning = chosen.is_tuned().then(|| chosen.clone());
        self.tunings
            .put(CardId::Listed(chosen.origin.clone()), tuning);
        if let Some(read) = chosen.read.clone() {
            self.tunings.put(CardId::Read(read), Some(chosen.clone()));
        }
    }
}
