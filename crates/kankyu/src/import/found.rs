//! What the dialects make of a text, and which of their claims stand.

use std::ops::Range;

use super::Source;
use super::reading::{Note, Reading};
use crate::curve::engine::Engine;
use crate::error::{Error, ErrorKind};

/// Adds its claims on a text.
pub(crate) type Dialect = fn(&Source, &mut Found);

/// The most claims that one dialect makes on one text.
pub(crate) const MAX_CLAIMS: usize = 200;

/// How sure a dialect is that some text is its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Evidence {
    /// A name or some keys that many share: `easeOutBack`, `{ stiffness: 300 }`.
    Weak,
    /// Spelt as this dialect spells it, though another may too: `Ease.OutBack`.
    Likely,
    /// Its library's own call or qualifier is there: `.DOMove(…)`, `TWEEN.Easing`.
    Certain,
}

struct Claim {
    /// The same number for all claims of one dialect.
    dialect: usize,
    span: Range<usize>,
    evidence: Evidence,
    outcome: Result<Reading, Error>,
}

impl Claim {
    /// Whether `other` is only a curve, which this claim has elsewhere with a duration. The
    /// entries of one document share a span, and all stay.
    fn plays(&self, other: &Self) -> bool {
        let (Ok(timed), Ok(bare)) = (&self.outcome, &other.outcome) else {
            return false;
        };
        let is_bare = (bare.seconds, bare.delay, bare.looping) == (None, None, None);
        timed.seconds.is_some()
            && self.span != other.span
            && is_bare
            && bare.notes.is_empty()
            && self.evidence >= other.evidence
            && timed.subject == bare.subject
    }
}

/// The claims on a text. One falls to any with more evidence whose span overlaps its own. Of the
/// rest, those that overlap are rival readings, and the others are several motions.
#[derive(Default)]
pub(crate) struct Found {
    claims: Vec<Claim>,
    /// How many of them earlier dialects made.
    earlier: usize,
}

impl Found {
    /// Claims the `span` of the text that a reading accounts for, or that is refused.
    pub fn add(&mut self, span: Range<usize>, evidence: Evidence, outcome: Result<Reading, Error>) {
        if !self.is_full() {
            self.claims.push(Claim {
                dialect: self.earlier,
                span,
                evidence,
                outcome,
            });
        }
    }

    /// The same, but the outcome is not worked out if it would be dropped.
    pub fn claim(
        &mut self,
        span: Range<usize>,
        evidence: Evidence,
        outcome: &dyn Fn() -> Result<Reading, Error>,
    ) {
        if !self.is_full() {
            self.add(span, evidence, outcome());
        }
    }

    /// Whether further claims of this dialect are dropped, so that it may as well stop.
    pub fn is_full(&self) -> bool {
        self.claims.len() - self.earlier >= MAX_CLAIMS
    }

    /// Whether some dialect has more than weak evidence.
    pub(super) fn is_recognised(&self) -> bool {
        self.claims.iter().any(|it| it.evidence > Evidence::Weak)
    }

    pub(super) fn ask(&mut self, dialect: Dialect, source: &Source) {
        dialect(source, self);
        self.earlier = self.claims.len();
    }

    /// Asks a dialect whose claims go before those of the dialects asked so far.
    pub(super) fn ask_first(&mut self, dialect: Dialect, source: &Source) {
        let count = self.claims.len();
        self.ask(dialect, source);
        self.claims.rotate_left(count);
    }

    /// The readings in the order of the text. Among rivals, the chosen engine's come first.
    pub(super) fn ranked(self, engine: Option<&'static Engine>) -> Result<Vec<Reading>, Error> {
        let overlap = |a: &Claim, b: &Claim| a.span.start < b.span.end && b.span.start < a.span.end;
        let is_chosen = |claim: &Claim| match (&claim.outcome, engine) {
            (Ok(reading), Some(engine)) => reading.dialect == engine.title(),
            _ => false,
        };
        // A refusal also falls to a rival that can read the same words.
        let beats = |a: &Claim, b: &Claim| {
            let is_rival = a.span == b.span && a.dialect != b.dialect;
            let explains = is_rival && a.outcome.is_ok() && b.outcome.is_err();
            overlap(a, b) && (a.evidence > b.evidence || a.evidence == b.evidence && explains)
        };
        let mut standing: Vec<&Claim> = self.claims.iter().collect();
        standing.retain(|claim| !self.claims.iter().any(|other| beats(other, claim)));
        // A curve that is defined in one place and played in another is one motion.
        let all = standing.clone();
        standing.retain(|claim| !all.iter().any(|other| other.plays(claim)));
        let mut order: Vec<(usize, bool, usize)> = Vec::new();
        for (index, claim) in standing.iter().enumerate() {
            let rivals = standing.iter().filter(|other| overlap(claim, other));
            let start = rivals.map(|rival| rival.span.start).min();
            order.push((start.unwrap_or(claim.span.start), !is_chosen(claim), index));
        }
        order.sort_unstable();
        let (mut readings, mut refusal) = (Vec::new(), None);
        for (.., index) in order {
            match &standing[index].outcome {
                Ok(reading) if readings.contains(reading) => {}
                Ok(reading) => readings.push(reading.clone()),
                Err(error) => refusal = refusal.or(Some(error.clone())),
            }
        }
        let Some(first) = readings.first_mut() else {
            return Err(refusal.unwrap_or(Error::new(ErrorKind::NoMotion)));
        };
        first.notes.extend(refusal.map(Note::Refused));
        Ok(readings)
    }
}
