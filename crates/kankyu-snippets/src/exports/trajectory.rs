use kankyu::chain::Chain;
use kankyu::input::rounded;
use kankyu::{Curve, blueprint};

use super::piece::Piece;
use crate::options::Options;
use crate::snippet::Approximation;
use crate::unsupported::Unsupported;

/// Errors are not measured this close to a break, as a share of the duration: exports place a
/// jump only so exactly.
pub(super) const NEAR_A_BREAK: f64 = 2e-6;

/// The most corners and jumps that an export follows. The longest `linear()` has no more.
const MAX_BREAKS: usize = 2000;

/// A shorter travel counts as none: shares of it would be lost in rounding.
const LEAST_TRAVEL: f64 = 1e-20;

const UNBOUNDED: [f64; 2] = [f64::NEG_INFINITY, f64::INFINITY];

/// One round of a curve or a chain, with its duration.
#[derive(Clone, Debug)]
pub(crate) struct Trajectory {
    pieces: Vec<Piece>,
    pub(crate) seconds: f64,
    /// The position that is 1 in shares of the travel.
    pub(crate) travel: f64,
    /// `None` for a chain.
    pub(crate) curve: Option<Curve>,
    /// The least and the greatest share.
    bounds: [f64; 2],
}

/// Marks the pieces that have the most breaks, until the others have few enough between them.
fn marked_if_crowded(mut pieces: Vec<Piece>) -> Vec<Piece> {
    let count = |piece: &Piece| piece.breaks().len();
    while pieces.iter().map(count).sum::<usize>() > MAX_BREAKS
        && let Some(fullest) = pieces.iter_mut().max_by_key(|piece| count(piece))
    {
        fullest.crowded = true;
    }
    pieces
}

impl Trajectory {
    /// A curve played over `seconds`.
    pub fn of_curve(curve: &Curve, seconds: f64) -> Self {
        Self {
            pieces: marked_if_crowded(vec![Piece::new(curve, 0.0, 1.0, 0.0, 1.0)]),
            seconds,
            travel: 1.0,
            curve: Some(curve.clone()),
            bounds: UNBOUNDED,
        }
    }

    /// A chain. Its travel is where it ends or, if it comes most of the way back, the farthest
    /// of its joins and of its offsets' sizes.
    pub fn of_chain(chain: &Chain) -> Self {
        let (seconds, mut pieces) = (chain.seconds(), Vec::new());
        let (mut time, mut place, mut farthest) = (0.0, 0.0, 0.0_f64);
        for segment in chain.segments() {
            let (length, travel) = (segment.seconds() / seconds, segment.travel());
            pieces.push(Piece::new(segment.curve(), time, length, place, travel));
            for reached in [place + travel, place + segment.advance()] {
                if reached.abs() > farthest.abs() {
                    farthest = reached;
                }
            }
            (time, place) = (time + length, place + segment.advance());
        }
        let travel = if place.abs() > 0.1 * farthest.abs() {
            place
        } else {
            farthest
        };
        Self {
            pieces: marked_if_crowded(pieces),
            seconds,
            travel: if travel.abs() < LEAST_TRAVEL {
                1.0
            } else {
                travel
            },
            curve: None,
            bounds: UNBOUNDED,
        }
    }

    /// This, kept between two shares, in either order.
    pub(super) fn clamped(&self, [a, b]: [f64; 2]) -> Self {
        let (low, high) = (a.min(b), a.max(b));
        let leaves = |t: f64| !(low - 1e-9..=high + 1e-9).contains(&self.share(t));
        let mut clamped = self.clone();
        if self.outline(256).into_iter().any(leaves) {
            clamped.bounds = [low, high];
        }
        clamped
    }

    /// Whether its bounds make it differ from its curve.
    pub(super) fn is_clamped(&self) -> bool {
        self.bounds != UNBOUNDED
    }

    /// The shares that it sets off from and is bound for.
    pub(super) fn ends(&self) -> (f64, f64) {
        let first = &self.pieces[0];
        let end = self.curve.as_ref().map_or(self.share(1.0), Curve::end);
        (first.travel * first.curve.start() / self.travel, end)
    }

    /// Whether it is a curve that ends where it starts.
    pub(crate) fn is_offset(&self) -> bool {
        self.curve.as_ref().is_some_and(Curve::is_offset)
    }

    /// Whether it starts at 0 and is bound for the whole travel, as a Bézier is.
    pub(crate) fn is_from_0_to_1(&self) -> bool {
        let (start, end) = self.ends();
        start == 0.0 && (end - 1.0).abs() < 1e-9
    }

    pub(super) fn name(&self) -> String {
        self.curve.as_ref().map_or("chain".into(), blueprint::name)
    }

    /// The name of what it is exported as, in snake case.
    pub(super) fn base_name(&self, options: &Options) -> String {
        match &self.curve {
            Some(curve) => options.base_name_of(curve),
            None => options.base_name("chain"),
        }
    }

    fn piece(&self, t: f64) -> &Piece {
        &self.pieces[self.pieces.iter().rposition(|p| p.start <= t).unwrap_or(0)]
    }

    /// The share of the travel at progress `t`.
    pub(super) fn share(&self, t: f64) -> f64 {
        let piece = self.piece(t);
        // A chain lands where it is bound for, whatever its last curve does.
        let position = if t >= 1.0 && self.curve.is_none() {
            piece.origin + piece.travel * piece.curve.end()
        } else {
            piece.position(t)
        };
        (position / self.travel).clamp(self.bounds[0], self.bounds[1])
    }

    /// `None` in a crowded piece, where the slope at one time says nothing of the next.
    pub(super) fn slope(&self, t: f64) -> Option<f64> {
        let piece = Some(self.piece(t)).filter(|piece| !piece.crowded)?;
        if self.is_clamped() && self.bounds.contains(&self.share(t)) {
            return Some(0.0);
        }
        let scale = piece.travel / (piece.length * self.travel);
        Some(piece.curve.velocity(piece.progress(t)) * scale)
    }

    fn times(&self, of: &dyn Fn(&Piece) -> Vec<f64>) -> Vec<f64> {
        let mut times = Vec::new();
        for piece in &self.pieces {
            let own = of(piece).into_iter().filter(|t| *t < 1.0);
            times.extend(own.map(|t| piece.time(t)));
        }
        times.push(1.0);
        times
    }

    /// The ends, and each corner or jump that an export follows.
    pub(super) fn breaks(&self) -> Vec<f64> {
        self.times(&|piece| [&[0.0], piece.breaks()].concat())
    }

    /// Times close enough together to draw it, with each turn among them.
    pub(super) fn outline(&self, steps: u32) -> Vec<f64> {
        self.times(&|piece| piece.outline(steps))
    }

    /// Measures `stand_in`, which gives shares of the travel and has corners at `knots`.
    pub(crate) fn compare(&self, knots: &[f64], stand_in: &dyn Fn(f64) -> f64) -> Approximation {
        let breaks = self.breaks();
        let clear = |t: &f64| {
            let next = breaks.partition_point(|at| *at < t - NEAR_A_BREAK);
            breaks.get(next).is_none_or(|at| *at > t + NEAR_A_BREAK)
        };
        let parts = (400 / knots.len().max(1)).max(4);
        let between = |pair: &[f64]| {
            let (from, length) = (pair[0], pair[1] - pair[0]);
            (0..parts).map(move |part| from + length * (part as f64 / parts as f64).max(1e-6))
        };
        let drawn: Vec<f64> = knots.windows(2).flat_map(between).chain([1.0]).collect();
        let times = self.outline(512).into_iter().chain(drawn.iter().copied());
        let beside = breaks
            .iter()
            .flat_map(|at| [-1.5, 1.5].map(|side| at + side * NEAR_A_BREAK));
        let times = times
            .chain(beside)
            .filter(|t| (0.0..=1.0).contains(t) && clear(t));
        let mut error = times
            .map(|t| (stand_in(t) - self.share(t)).abs())
            .fold(0.0, f64::max);
        // The breaks that the export passed over count too.
        for piece in self.pieces.iter().filter(|piece| piece.crowded) {
            let times = piece.curve.breaks().iter().map(|at| piece.time(*at));
            for t in times.filter(clear) {
                let drawn = stand_in(t);
                for side in [-1e-12, 1e-12] {
                    error = error.max((drawn - self.share(t + side)).abs());
                }
            }
        }
        Approximation {
            error,
            missed_tolerance: None,
            points: drawn
                .into_iter()
                .map(|t| (t, stand_in(t) * self.travel))
                .collect(),
        }
    }
}

impl Approximation {
    /// Refuses an approximation that misses `tolerance`.
    pub(crate) fn within(found: Option<Self>, tolerance: f64) -> Result<Option<Self>, Unsupported> {
        match found {
            Some(Self { error, .. }) if error > tolerance => Err(Unsupported::Tolerance { error }),
            _ => Ok(found),
        }
    }

    /// The first of an export's parts, with the largest of their errors.
    pub(super) fn worst(parts: impl Iterator<Item = Option<Self>>) -> Option<Self> {
        parts.flatten().reduce(|first, other| Self {
            error: first.error.max(other.error),
            missed_tolerance: first.missed_tolerance.or(other.missed_tolerance),
            ..first
        })
    }

    /// What a comment says of an export that has this approximation, or none.
    pub(super) fn claim_of(found: Option<&Self>) -> String {
        found.map_or("Exact.".into(), Self::claim)
    }

    /// The error as a sentence for a comment, rounded up.
    pub(super) fn claim(&self) -> String {
        let percent = rounded((self.error * 100.0).max(1e-6) * 1.005, 3);
        format!("Within {percent} % of the travel.")
    }
}
