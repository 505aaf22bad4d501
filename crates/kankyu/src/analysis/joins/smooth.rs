//! Smoothing every join at once.

use super::join::{Verdict, verdict};
use super::reshape::VelocityGoal;
use crate::curve::parameter::ParameterKind;
use crate::error::{Error, ErrorKind};
use crate::motion::chain::{Chain, Segment};

/// A cubic with a steeper end than this runs past its target and back.
const MONOTONE_SLOPE: f64 = 3.0;

/// Below this share of the slower segment's mean speed, a join looks like a stop.
const STOPPED: f64 = 0.15;

impl Chain {
    /// This chain with every join smooth. Only curves change, so each segment keeps its distance
    /// and duration. It tunes a parameter where it can, such as a spring's velocity; otherwise a
    /// segment becomes a `hermite`. It spares bounces and springs where it can, and after that it
    /// avoids bringing a moving segment to a stop.
    pub fn smoothed(&self) -> Result<Self, Error> {
        let mut chain = self.clone();
        for index in 0..self.0.len() - 1 {
            // Only the second segment's far end may change, and that join comes next.
            if verdict(&chain.0[index], &chain.0[index + 1]) != Verdict::Smooth {
                [chain.0[index], chain.0[index + 1]] = chain
                    .smooth_pair(index)
                    .ok_or_else(|| Error::new(ErrorKind::CannotSmooth { join: index + 1 }))?;
            }
        }
        Ok(chain)
    }

    fn smooth_pair(&self, index: usize) -> Option<[Segment; 2]> {
        let (first, second) = (&self.0[index], &self.0[index + 1]);
        let second_yields = self.goal(index + 1, 0.0, first.velocity(1.0));
        let first_yields = self.goal(index, 1.0, second.velocity(0.0));
        let reshaped = |goal: VelocityGoal| {
            let mild = goal.slope().abs() <= MONOTONE_SLOPE;
            goal.by_hermite().filter(|_| mild)
        };
        let keep_first = |second| Some([first.clone(), second]).filter(|_| is_steady(first, 1.0));
        let keep_second = |first| Some([first, second.clone()]).filter(|_| is_steady(second, 0.0));
        // From the least change to the most.
        let ways = [
            tuned(&second_yields).and_then(keep_first),
            reshaped(second_yields).and_then(keep_first),
            reshaped(first_yields).and_then(keep_second),
            self.meet_halfway(index),
        ];

        let lively = [first, second].map(is_lively);
        let slower = first
            .mean_velocity()
            .abs()
            .min(second.mean_velocity().abs());
        let moves = |segment: &Segment, end| segment.velocity(end).abs() >= STOPPED * slower;
        let was_moving = moves(first, 1.0) || moves(second, 0.0);
        let harm = |way: &[Segment; 2]| {
            let is_spoiled = |side: &usize| {
                lively[*side]
                    && !way[*side]
                        .curve()
                        .is_same_family(self.0[index + side].curve())
            };
            let stops = was_moving && !moves(&way[1], 0.0);
            ((0..2).filter(is_spoiled).count(), stops)
        };
        ways.into_iter().flatten().min_by_key(harm)
    }

    /// Both give way, to the harmonic mean of their mean speeds, which neither overshoots at.
    fn meet_halfway(&self, index: usize) -> Option<[Segment; 2]> {
        let [a, b] = [index, index + 1].map(|index| self.0[index].mean_velocity());
        let velocity = if a * b > 0.0 {
            2.0 * a * b / (a + b)
        } else {
            0.0
        };
        let met = |index: usize, end| match &self.0[index] {
            segment if segment.velocity(end) == velocity && !segment.jumps_at(end) => {
                Some(segment.clone())
            }
            _ => {
                let goal = self.goal(index, end, velocity);
                goal.by_stretched_throw().or_else(|| goal.by_hermite())
            }
        };
        Some([met(index, 1.0)?, met(index + 1, 0.0)?])
    }
}

/// Whether this end has a speed that the other side could match.
fn is_steady(segment: &Segment, end: f64) -> bool {
    segment.velocity(end).is_finite() && !segment.jumps_at(end)
}

/// Whether it has a character that a `hermite` would lose.
fn is_lively(segment: &Segment) -> bool {
    let curve = segment.curve();
    curve.natural_seconds().is_some() || curve.facts().turns > 0
}

/// The segment with a parameter solved to meet the wish.
fn tuned(goal: &VelocityGoal) -> Option<Segment> {
    let curve = goal.segment.curve();
    if curve.natural_seconds().is_some() {
        return goal.by_stretched_throw();
    }
    // The only finite slope next to a vertical one is often linear, which has no easing left.
    if !is_steady(goal.segment, goal.end) {
        return None;
    }
    let numbers = curve
        .parameters()
        .filter(|(p, _)| p.kind == ParameterKind::Number);
    numbers
        .filter_map(|(p, value)| goal.by_parameter(p, value))
        .last()
}
