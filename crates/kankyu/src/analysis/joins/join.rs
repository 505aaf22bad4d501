use crate::curve::feel::VISIBLE;
use crate::motion::chain::{Chain, Segment};

/// Speeds that differ by a smaller share of the segments' mean speeds are hard to tell apart.
const SLIGHT: f64 = 0.03;

/// What a join looks like.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Verdict {
    /// The speeds agree to a millionth.
    Smooth,
    /// The speeds differ by under 3 % of the faster segment's mean speed.
    Slight,
    /// The position itself jumps.
    Jumps,
    /// One side is infinitely fast.
    Infinite,
    /// It turns round at speed.
    Reverses,
    /// It is suddenly faster.
    SpeedsUp,
    /// It is suddenly slower.
    SlowsDown,
}

/// Where one segment ends and the next begins.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Join {
    /// When it happens.
    pub seconds: f64,
    /// The velocity arriving, in units per second; may be infinite.
    pub before: f64,
    /// The velocity leaving.
    pub after: f64,
    /// What that looks like.
    pub verdict: Verdict,
}

impl Join {
    /// Whether there is nothing to fix.
    pub fn is_smooth(&self) -> bool {
        self.verdict == Verdict::Smooth
    }
}

pub(super) fn agree(a: f64, b: f64, tolerance: f64) -> bool {
    (a - b).is_finite() && (a - b).abs() <= tolerance * a.abs().max(b.abs())
}

/// What one end of a motion brings to a join.
#[derive(Clone, Copy)]
pub(crate) struct Side {
    pub velocity: f64,
    pub mean_speed: f64,
    pub jumps: bool,
}

impl Side {
    /// The same end, played backwards.
    pub fn reversed(self) -> Self {
        let velocity = 0.0 - self.velocity;
        Self { velocity, ..self }
    }
}

impl Segment {
    /// Whether it has a visible jump at its start (0) or end (1). A curve that starts away from 0
    /// jumps there from the segment before.
    pub(super) fn jumps_at(&self, end: f64) -> bool {
        let starts_away = end == 0.0 && self.curve().start().abs() > VISIBLE;
        let jump = self.curve().jump_at(end);
        self.distance() != 0.0
            && (starts_away || jump.is_some_and(|jump| jump.size.abs() > VISIBLE))
    }

    /// Its position just inside its start (0) or end (1).
    pub(super) fn seen_at(&self, end: f64) -> f64 {
        let curve = self.curve();
        let jump = curve.jump_at(end).map_or(0.0, |jump| jump.size);
        let share = if end == 0.0 {
            curve.start() + jump
        } else {
            curve.end() - jump
        };
        self.travel() * share
    }

    pub(super) fn side(&self, end: f64) -> Side {
        Side {
            velocity: self.velocity(end),
            mean_speed: self.mean_velocity().abs(),
            jumps: self.jumps_at(end),
        }
    }
}

pub(crate) fn join(seconds: f64, arriving: Side, leaving: Side) -> Join {
    let (before, after) = (arriving.velocity, leaving.velocity);
    let usual = arriving.mean_speed.max(leaving.mean_speed);
    let verdict = match () {
        () if arriving.jumps || leaving.jumps => Verdict::Jumps,
        () if !(before - after).is_finite() => Verdict::Infinite,
        () if agree(before, after, 1e-6) => Verdict::Smooth,
        () if (before - after).abs() < SLIGHT * usual => Verdict::Slight,
        () if before * after < 0.0 => Verdict::Reverses,
        () if after.abs() > before.abs() => Verdict::SpeedsUp,
        () => Verdict::SlowsDown,
    };
    Join {
        seconds,
        before,
        after,
        verdict,
    }
}

pub(super) fn verdict(first: &Segment, second: &Segment) -> Verdict {
    join(0.0, first.side(1.0), second.side(0.0)).verdict
}

impl Chain {
    /// The joins in order: the first is between segments 0 and 1.
    pub fn joins(&self) -> Vec<Join> {
        let mut seconds = 0.0;
        let between = |pair: &[Segment]| {
            seconds += pair[0].seconds();
            join(seconds, pair[0].side(1.0), pair[1].side(0.0))
        };
        self.0.windows(2).map(between).collect()
    }
}
