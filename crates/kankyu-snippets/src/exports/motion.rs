use kankyu::chain::Chain;
use kankyu::input::rounded;
use kankyu::{Curve, blueprint};

use crate::snippet::Approximation;

/// Errors are not measured this close to a break, as a share of the duration: exports place a
/// jump only so exactly.
pub(super) const NEAR_A_BREAK: f64 = 2e-6;

#[derive(Clone, Debug)]
struct Piece {
    curve: Curve,
    /// Its start and length, as shares of the duration.
    time: (f64, f64),
    /// Its start and travel, as positions.
    place: (f64, f64),
}

/// A curve or a chain with its duration: what an export is made from.
#[derive(Clone, Debug)]
pub struct Motion {
    pieces: Vec<Piece>,
    pub(super) seconds: f64,
    /// The position that is 1 in shares of the travel.
    pub(super) travel: f64,
    /// `None` for a chain.
    pub(super) curve: Option<Curve>,
}

impl Motion {
    /// A curve played over `seconds`.
    pub fn of_curve(curve: &Curve, seconds: f64) -> Self {
        let piece = Piece {
            curve: curve.clone(),
            time: (0.0, 1.0),
            place: (0.0, 1.0),
        };
        Self {
            pieces: vec![piece],
            seconds,
            travel: 1.0,
            curve: Some(curve.clone()),
        }
    }

    /// A chain. Its travel is where it ends or, if it comes most of the way back, the farthest
    /// of its joins.
    pub fn of_chain(chain: &Chain) -> Self {
        let (seconds, mut pieces) = (chain.seconds(), Vec::new());
        let (mut time, mut place, mut farthest) = (0.0, 0.0, 0.0_f64);
        for segment in chain.segments() {
            let (length, travel) = (segment.seconds() / seconds, segment.travel());
            pieces.push(Piece {
                curve: segment.curve().clone(),
                time: (time, length),
                place: (place, travel),
            });
            (time, place) = (time + length, place + travel);
            farthest = if place.abs() > farthest.abs() {
                place
            } else {
                farthest
            };
        }
        let travel = if place.abs() > 0.1 * farthest.abs() {
            place
        } else {
            farthest
        };
        Self {
            pieces,
            seconds,
            travel: if travel == 0.0 { 1.0 } else { travel },
            curve: None,
        }
    }

    pub(super) fn name(&self) -> String {
        self.curve.as_ref().map_or("chain".into(), blueprint::name)
    }

    fn piece(&self, t: f64) -> (&Piece, f64) {
        let piece = &self.pieces[self.pieces.iter().rposition(|p| p.time.0 <= t).unwrap_or(0)];
        (piece, (t - piece.time.0) / piece.time.1)
    }

    /// The share of the travel at progress `t`.
    pub(super) fn share(&self, t: f64) -> f64 {
        let (piece, own) = self.piece(t);
        // A chain lands on its distance, whatever its last curve does.
        let value = if t >= 1.0 && self.curve.is_none() {
            1.0
        } else {
            piece.curve.value(own)
        };
        (piece.place.0 + piece.place.1 * value) / self.travel
    }

    pub(super) fn slope(&self, t: f64) -> f64 {
        let (piece, t) = self.piece(t);
        piece.curve.velocity(t) * piece.place.1 / (piece.time.1 * self.travel)
    }

    fn times(&self, of: &dyn Fn(&Curve) -> Vec<f64>) -> Vec<f64> {
        let mut times = Vec::new();
        for piece in &self.pieces {
            let own = of(&piece.curve).into_iter().filter(|t| *t < 1.0);
            times.extend(own.map(|t| piece.time.0 + t * piece.time.1));
        }
        times.push(1.0);
        times
    }

    /// The ends, and every time at which it may have a corner or a jump.
    pub(super) fn breaks(&self) -> Vec<f64> {
        self.times(&|curve| [&[0.0], curve.breaks()].concat())
    }

    /// Times close enough together to draw it, with each turn among them.
    pub(super) fn outline(&self, steps: u32) -> Vec<f64> {
        self.times(&|curve| curve.outline(steps).iter().map(|point| point.0).collect())
    }

    /// Measures `stand_in`, which gives shares of the travel and has corners at `knots`.
    pub(super) fn compare(&self, knots: &[f64], stand_in: &dyn Fn(f64) -> f64) -> Approximation {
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
        Approximation {
            error: times
                .map(|t| (stand_in(t) - self.share(t)).abs())
                .fold(0.0, f64::max),
            points: drawn
                .into_iter()
                .map(|t| (t, stand_in(t) * self.travel))
                .collect(),
        }
    }
}

impl Approximation {
    /// The error as a sentence for a comment, rounded up.
    pub(super) fn claim(&self) -> String {
        let percent = rounded((self.error * 100.0).max(1e-6) * 1.005, 3);
        format!("Within {percent} % of the travel.")
    }
}
