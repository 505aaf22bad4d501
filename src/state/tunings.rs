//! What each card remembers of its tuning.

use kankyu::{Curve, Motion};

use super::chosen::Chosen;

/// The most cards whose tuning is remembered. The one that was tuned longest ago goes first.
const MAX_TUNINGS: usize = 500;

#[derive(Clone, Debug, PartialEq)]
pub enum CardId {
    /// The card of this stock curve.
    Listed(Curve),
    /// The card of this motion in some pasted text or a file.
    Read(Motion),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tunings(Vec<(CardId, Chosen)>);

impl Tunings {
    pub fn get(&self, card: &CardId) -> Option<&Chosen> {
        Some(&self.0.iter().find(|(id, _)| id == card)?.1)
    }

    /// Replaces a card's tuning, or with `None` forgets it.
    pub fn put(&mut self, card: CardId, tuning: Option<Chosen>) {
        self.0.retain(|(id, _)| *id != card);
        self.0.extend(tuning.map(|tuning| (card, tuning)));
        if self.0.len() > MAX_TUNINGS {
            self.0.remove(0);
        }
    }

    /// Text that is pasted again must show what it says, and not an earlier edit of it.
    pub fn forget_read(&mut self) {
        self.0.retain(|(id, _)| matches!(id, CardId::Listed(_)));
    }

    /// Those of stock curves, oldest first.
    pub fn listed(&self) -> impl Iterator<Item = &Chosen> {
        let listed = self
            .0
            .iter()
            .filter(|(id, _)| matches!(id, CardId::Listed(_)));
        listed.map(|(_, tuning)| tuning)
    }
}
