//! The motion in the inspector, and what each card remembers of its tuning.

use kankyu::Curve;
use kankyu_snippets::Name;

use super::cards::home;
use super::motion::Motion;

/// The most curves whose tuning is remembered. The one that was tuned longest ago goes first.
const MAX_REMEMBERED: usize = 500;

#[derive(Clone, Debug, PartialEq)]
pub struct Chosen {
    pub motion: Motion,
    /// The curve before it was tuned. Reset returns to it, and its card shows the tuning.
    pub origin: Curve,
    /// The name that the user gave its function.
    pub name: Option<Name>,
    remembered: Vec<Tuning>,
}

#[derive(Clone, Debug, PartialEq)]
struct Tuning {
    origin: Curve,
    curve: Curve,
    name: Option<Name>,
}

impl Chosen {
    pub fn new(motion: Motion) -> Self {
        Self {
            origin: motion.curve.clone(),
            motion,
            name: None,
            remembered: Vec::new(),
        }
    }

    fn tuning(&self, origin: &Curve) -> Option<&Tuning> {
        self.remembered
            .iter()
            .find(|tuning| tuning.origin == *origin)
    }

    /// What the card of `origin` shows, and so what it picks.
    pub fn tuned(&self, origin: &Curve) -> Curve {
        self.tuning(origin)
            .map_or(origin, |tuning| &tuning.curve)
            .clone()
    }

    /// Chooses `motion`, as a tuning of `origin`.
    pub fn set(&mut self, motion: Motion, origin: Curve) {
        let known = self.tuning(&origin).cloned();
        let name = known
            .as_ref()
            .filter(|known| known.curve == motion.curve)
            .and_then(|known| known.name.clone());
        (self.motion, self.origin, self.name) = (motion, origin, name);
        // A kept or a pasted curve does not overwrite a card's tuning merely by being picked.
        if known.is_none() {
            self.remember();
        }
    }

    /// Chooses a motion that came from anywhere but its own card.
    pub fn take(&mut self, motion: Motion) {
        if motion.curve == self.motion.curve {
            self.motion = motion;
        } else {
            let origin = home(&motion.curve);
            self.set(motion, origin);
        }
    }

    pub fn tune(&mut self, motion: Motion) {
        self.motion = motion;
        self.remember();
    }

    pub fn rename(&mut self, name: Option<Name>) {
        self.name = name;
        self.remember();
    }

    /// Keeps the tunings that `earlier` remembered of other cards.
    pub fn inherit(&mut self, earlier: &Self) {
        self.remembered = earlier.remembered.clone();
        self.remember();
    }

    fn remember(&mut self) {
        self.remembered
            .retain(|tuning| tuning.origin != self.origin);
        if self.motion.curve != self.origin || self.name.is_some() {
            self.remembered.push(Tuning {
                origin: self.origin.clone(),
                curve: self.motion.curve.clone(),
                name: self.name.clone(),
            });
        }
        if self.remembered.len() > MAX_REMEMBERED {
            self.remembered.remove(0);
        }
    }
}
