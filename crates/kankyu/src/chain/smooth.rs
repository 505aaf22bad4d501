//! Smoothing every join at once.

use super::join::verdict;
use super::{Chain, Segment, Verdict};
use crate::error::{Error, ErrorKind};
use crate::parameter::ParameterKind;

/// A cubic with a steeper end than this runs past its target and back.
const MONOTONE_SLOPE: f64 = 3.0;

impl Chain {
    /// This chain with every join smooth. Only curves change, so each segment keeps its distance
    /// and duration. It tunes a parameter where it can, and spares bounces and springs where it
    /// can; otherwise a segment becomes a `hermite`.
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
        let steady =
            |segment: &Segment, end| segment.velocity(end).is_finite() && !segment.jumps_at(end);
        let lively =
            |segment: &Segment| segment.distance() == 0.0 || segment.curve().facts().turns > 0;
        let second_yields = self.wish(index + 1, 0.0, first.velocity(1.0));
        let first_yields = self.wish(index, 1.0, second.velocity(0.0));
        let reshaped = |wish: super::reshape::Wish| {
            let mild = wish.slope().abs() <= MONOTONE_SLOPE;
            wish.by_hermite().filter(|_| mild)
        };

        let tuned = second
            .curve()
            .parameters()
            .filter(|(p, _)| p.kind == ParameterKind::Number);
        let tuned = tuned
            .filter_map(|(p, value)| second_yields.by_parameter(p, value))
            .last();
        // The only finite slope next to a vertical one is often linear, which has no easing left.
        let tuned = tuned.filter(|_| steady(second, 0.0));
        let keep_first = |second| Some([first.clone(), second]).filter(|_| steady(first, 1.0));
        let keep_second = |first| Some([first, second.clone()]).filter(|_| steady(second, 0.0));
        let mut ways = [
            tuned.and_then(keep_first),
            reshaped(second_yields).and_then(keep_first),
            reshaped(first_yields).and_then(keep_second),
        ];
        if lively(second) && !lively(first) {
            ways.swap(1, 2);
        }
        ways.into_iter()
            .flatten()
            .next()
            .or_else(|| self.meet_halfway(index))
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
            _ => self.wish(index, end, velocity).by_hermite(),
        };
        Some([met(index, 1.0)?, met(index + 1, 0.0)?])
    }
}
