//! A loop is a join of a motion with itself.

use super::join::{Join, Side, join};
use crate::curve::Curve;
use crate::curve::feel::VISIBLE;
use crate::motion::Loop;
use crate::motion::chain::{Chain, Mover, Segment};

impl Chain {
    /// Where the chain meets itself when it loops. `Once` has no such join. `Repeat` has one, from
    /// the end to the start, which jumps unless the chain ends where it began. `Yoyo` and `Mirror`
    /// have two: the turn at the end, then the turn at the start. Their times leave out any delay.
    pub fn loop_joins(&self, looping: Loop) -> Vec<Join> {
        let (first, last) = (&self.0[0], &self.0[self.0.len() - 1]);
        let (mut start, mut end) = (first.side(0.0), last.side(1.0));
        // A jump at either end may be undone at once, as a yoyo's always is.
        (start.jumps, end.jumps) = (false, false);
        let seconds = self.seconds();
        let turn = |seconds, arriving: Side| join(seconds, arriving, arriving.reversed());
        match looping {
            Loop::Once => Vec::new(),
            Loop::Repeat => {
                let before_last = &self.0[..self.0.len() - 1];
                let base: f64 = before_last.iter().map(Segment::advance).sum();
                let gap = base + last.seen_at(1.0) - first.seen_at(0.0);
                let size = |most: f64, segment: &Segment| most.max(segment.distance().abs());
                end.jumps = gap.abs() > VISIBLE * self.0.iter().fold(0.0, size);
                vec![join(seconds, end, start)]
            }
            Loop::Yoyo => vec![turn(seconds, end), turn(2.0 * seconds, start.reversed())],
            Loop::Mirror => vec![
                join(seconds, end, start.reversed()),
                join(2.0 * seconds, end.reversed(), start),
            ],
        }
    }
}

impl Curve {
    /// As [`Chain::loop_joins`], for a distance of 1 in 1 s, so speeds are multiples of linear
    /// motion's.
    ///
    /// ```
    /// use kankyu::{Curve, Loop, chain::Verdict};
    ///
    /// let verdict = |text: &str| text.parse::<Curve>().unwrap().loop_joins(Loop::Repeat)[0].verdict;
    /// assert_eq!(verdict("pulse"), Verdict::Smooth);
    /// assert_eq!(verdict("arc"), Verdict::Reverses);
    /// assert_eq!(verdict("sine-in-out"), Verdict::Jumps);
    /// ```
    pub fn loop_joins(&self, looping: Loop) -> Vec<Join> {
        let alone = Segment::new(self.clone(), 1.0, 1.0, Mover::Sprite);
        alone.map_or(Vec::new(), |alone| Chain(vec![alone]).loop_joins(looping))
    }
}
