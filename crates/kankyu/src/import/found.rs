//! What the dialects make of a text, and which of their claims stand.

use std::ops::Range;

use super::Source;
use super::reading::{Note, Reading};
use super::tree::Copied;
use crate::curve::engine::Engine;
use crate::error::{Error, ErrorKind};

/// Adds its claims on a text.
pub(crate) type Dialect = fn(&Source, &mut Found);

/// The most motions that are listed for one text. A dialect stops once it has claimed more.
pub(crate) const MAX_CLAIMS: usize = 200;

/// The most refusals that are noted one by one.
const MAX_REFUSALS: usize = 5;

pub(super) type Outcome = Result<Reading, Error>;
pub(super) type Readings = Result<Vec<Reading>, Error>;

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

pub(super) struct Claim {
    /// The same number for all claims of one dialect.
    dialect: usize,
    pub span: Range<usize>,
    evidence: Evidence,
    pub outcome: Outcome,
}

impl Claim {
    fn overlaps(&self, span: &Range<usize>) -> bool {
        self.span.start < span.end && span.start < self.span.end
    }

    /// A refusal is also dropped if a rival reads the same words.
    fn beats(&self, other: &Self) -> bool {
        let explains = || {
            let is_rival = self.span == other.span && self.dialect != other.dialect;
            is_rival && self.outcome.is_ok() && other.outcome.is_err()
        };
        self.overlaps(&other.span)
            && (self.evidence > other.evidence || self.evidence == other.evidence && explains())
    }

    /// Whether `other` is only a curve, which this claim has elsewhere with a duration. The
    /// entries of one document share a span, and all stay.
    fn plays(&self, other: &Self) -> bool {
        let (Ok(timed), Ok(bare)) = (&self.outcome, &other.outcome) else {
            return false;
        };
        let is_bare = (bare.seconds, bare.delay, bare.looping) == (None, None, None);
        is_bare
            && timed.seconds.is_some()
            && timed.refusal.is_none()
            && self.span != other.span
            && bare.notes.is_empty()
            && self.evidence >= other.evidence
            && timed.subject == bare.subject
    }
}

/// The claims on a text. Where two overlap, the one with less evidence is dropped. Of the
/// rest, those that overlap are rival readings, and the others are several motions.
#[derive(Default)]
pub(crate) struct Found {
    pub(super) claims: Vec<Claim>,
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
        self.claims.len() - self.earlier > MAX_CLAIMS
    }

    /// Whether some dialect has more than weak evidence.
    pub fn is_recognised(&self) -> bool {
        self.claims.iter().any(|it| it.evidence > Evidence::Weak)
    }

    /// Lets a dialect make its claims.
    pub fn ask(&mut self, source: &Source, dialect: &dyn Fn(&mut Self)) {
        dialect(self);
        if self.is_full() {
            source.cut_short();
        }
        self.earlier = self.claims.len();
    }

    /// Asks a dialect whose claims go before those of the dialects asked so far.
    pub(super) fn ask_first(&mut self, dialect: Dialect, source: &Source) {
        let count = self.claims.len();
        self.ask(source, &|found| dialect(source, found));
        self.claims.rotate_left(count);
    }

    /// Drops the claims that others override. A constant is read where it is used, if it is
    /// claimed there, and else where it is defined.
    pub(super) fn settle(&mut self, copies: &[Copied]) {
        let is_used = |claim: &Claim| {
            let Range { start, end } = claim.span;
            let own = copies
                .iter()
                .filter(|it| it.from.start <= start && end <= it.from.end);
            own.take(8).any(|Copied { from, to }| {
                let copy = to + start - from.start..to + end - from.start;
                self.claims.iter().any(|other| other.overlaps(&copy))
            })
        };
        let falls = |claim| self.claims.iter().any(|other| other.beats(claim)) || is_used(claim);
        let mut fallen = Vec::from_iter(self.claims.iter().map(falls)).into_iter();
        self.claims.retain(|_| fallen.next() == Some(false));
    }

    /// The outcomes in the order of the text. Among rivals, the chosen engine's come first.
    pub(super) fn ranked(self, engine: Option<&'static Engine>) -> Vec<Outcome> {
        let is_chosen = |claim: &Claim| match (&claim.outcome, engine) {
            (Ok(reading), Some(engine)) => reading.dialect == engine.title(),
            _ => false,
        };
        let mut order = Vec::new();
        for (index, claim) in self.claims.iter().enumerate() {
            // A curve that is defined in one place and played in another is one motion.
            if !self.claims.iter().any(|other| other.plays(claim)) {
                let rivals = self
                    .claims
                    .iter()
                    .filter(|other| other.overlaps(&claim.span));
                let start = rivals.map(|rival| rival.span.start).min();
                order.push((start.unwrap_or(claim.span.start), !is_chosen(claim), index));
            }
        }
        order.sort_unstable();
        let outcomes = order
            .into_iter()
            .map(|(.., index)| self.claims[index].outcome.clone());
        outcomes.collect()
    }
}

/// Each reading once, with a word on the first about all that is not listed.
pub(super) fn listed(outcomes: Vec<Outcome>, is_cut_short: bool) -> Result<Vec<Reading>, Error> {
    let (mut readings, mut refusals) = (Vec::new(), Vec::new());
    for outcome in outcomes {
        match outcome.and_then(Reading::checked) {
            Ok(reading) if !readings.contains(&reading) => readings.push(reading),
            Err(error) if !refusals.contains(&error) => refusals.push(error),
            _ => {}
        }
    }
    let is_cut_short = is_cut_short || readings.len() > MAX_CLAIMS;
    readings.truncate(MAX_CLAIMS);
    let mut refusals = refusals.into_iter();
    let Some(Reading { notes, .. }) = readings.first_mut() else {
        return Err(refusals.next().unwrap_or(Error::new(ErrorKind::NoMotion)));
    };
    notes.extend(refusals.by_ref().take(MAX_REFUSALS).map(Note::Refused));
    notes.extend((refusals.len() > 0).then_some(Note::MoreRefused(refusals.len())));
    notes.extend(is_cut_short.then_some(Note::CutShort));
    Ok(readings)
}
