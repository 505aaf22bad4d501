//! What a curve does, measured from its value and velocity.

use super::Curve;
use super::excursion::{Excursion, NOISE, SETTLED, extent, past};
use super::formula::SLACK;
use crate::solve::boundary;

/// An instant change of value.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Jump {
    /// The progress at which it happens.
    pub at: f64,
    /// The signed change, as a share of the travel.
    pub size: f64,
}

/// What a curve does. Times are progress, distances are shares of the travel, and speeds are
/// multiples of linear motion's.
///
/// The travel is from the curve's [`start`](Curve::start) to its [`end`](Curve::end). If those are
/// the same there is none: distances and speeds are then the curve's own, it has no overshoot or
/// undershoot, and [`excursion`](Self::excursion) says what it does.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Facts {
    /// The speed at which it leaves; may be infinite.
    pub start_speed: f64,
    /// The speed at which it arrives; may be infinite.
    pub end_speed: f64,
    /// How far it goes past the target; 0 if it does not.
    pub overshoot: f64,
    /// How far it goes back behind the start; 0 if it does not.
    pub undershoot: f64,
    /// When it first reaches the target, or is first back from its peak; 1 if only at the end, or
    /// never.
    pub first_arrival: f64,
    /// The time from which it stays within 0.1 % of the travel from the target; at most 1.
    pub settling_time: f64,
    /// How often it changes direction by more than 0.1 % of the travel. This is counted on
    /// samples, so it is too low for a curve with hundreds of swings.
    pub turns: usize,
    /// Every instant change, in order. A curve whose first or last value is not its start or end
    /// has one there.
    pub jumps: Vec<Jump>,
    /// For a curve that ends where it starts, such as an offset.
    pub excursion: Option<Excursion>,
    /// Whether it moves at all between its jumps.
    pub(crate) flows: bool,
}

impl Curve {
    /// Measures the curve. This takes about a thousand evaluations, so keep the result.
    pub fn facts(&self) -> Facts {
        let mut points = self.outline(512);
        for (_, value) in &mut points {
            *value = self.share(*value);
        }
        let excursion = (self.start() == self.end()).then(|| Excursion::of(&points));
        let (low, high) = excursion.map_or_else(|| extent(&points), |_| (0.0, 1.0));
        Facts {
            start_speed: self.velocity(0.0) / self.unit() + 0.0,
            end_speed: self.velocity(1.0) / self.unit() + 0.0,
            overshoot: past(high - 1.0),
            undershoot: past(-low),
            first_arrival: self.first_arrival(&points, excursion),
            settling_time: self.settling_time(&points),
            turns: turns(&points),
            jumps: self.jumps(),
            excursion,
            flows: points.iter().any(|point| self.velocity(point.0) != 0.0),
        }
    }

    /// The travel, or 1 if there is none.
    fn unit(&self) -> f64 {
        match self.end() - self.start() {
            0.0 => 1.0,
            travel => travel,
        }
    }

    fn share(&self, value: f64) -> f64 {
        (value - self.start()) / self.unit()
    }

    /// `(t, value)` points in order of time that draw the curve faithfully with straight lines:
    /// `steps` even steps, closer ones near the ends, both sides of each break, and each turn.
    pub fn outline(&self, steps: u32) -> Vec<(f64, f64)> {
        let step = 1.0 / f64::from(steps.max(2));
        let mut breaks = self.breaks().iter().copied().peekable();
        let mut points: Vec<(f64, f64)> = Vec::new();
        let mut last = (-1.0, 0.0);
        let mut add = |t: f64| {
            if t <= last.0 {
                return;
            }
            let speed = self.velocity(t);
            if speed * last.1 < 0.0 {
                let turn = boundary(last.0, t, &|t| self.velocity(t) * last.1 > 0.0);
                points.push((turn, self.value(turn)));
            }
            points.push((t, self.value(t)));
            last = (t, speed);
        };
        let mut t: f64 = 0.0;
        loop {
            while let Some(at) = breaks.next_if(|at| *at <= t) {
                [at - 1e-12, at, (at + 1e-12).min(1.0)]
                    .into_iter()
                    .for_each(&mut add);
            }
            add(t);
            if t == 1.0 {
                return points;
            }
            // A stiff, barely damped spring has its whole first swing inside one even step.
            let to_end = t.min(1.0 - t).max(step * step * step);
            t = (t + step.min(to_end * (step * 32.0).clamp(0.1, 0.5))).min(1.0);
        }
    }

    fn first_arrival(&self, points: &[(f64, f64)], excursion: Option<Excursion>) -> f64 {
        // The way back from a peak counts as a travel from 0 to 1.
        let (from, peak) = excursion.map_or((0.0, 0.0), |it| (it.peak_time, it.peak));
        let covered = |share: f64| match excursion {
            Some(_) if peak == 0.0 => 1.0,
            Some(_) => 1.0 - share / peak,
            None => share,
        };
        let points = &points[points.partition_point(|point| point.0 < from)..];
        // A bounce only touches the target. A soft landing rounds to it early, but has not
        // arrived, so a touch counts only at a break.
        let touches = |t: f64| {
            self.breaks()
                .binary_search_by(|at| at.total_cmp(&t))
                .is_ok()
        };
        let arrived = |&(t, share): &(f64, f64)| {
            let v = covered(share);
            v > 1.0 + NOISE || v > 1.0 - NOISE && (t == 0.0 || touches(t))
        };
        let is_short = |t| covered(self.share(self.value(t))) < 1.0;
        match points.iter().position(arrived) {
            Some(0) => 0.0,
            Some(i) => boundary(points[i - 1].0, points[i].0, &is_short),
            None => 1.0,
        }
    }

    fn settling_time(&self, points: &[(f64, f64)]) -> f64 {
        let far = |share: f64| (share - self.share(self.end())).abs() > SETTLED;
        match points.iter().rposition(|point| far(point.1)) {
            None => 0.0,
            // A spring ends when it has settled, however many swings the samples missed.
            Some(i) if i + 1 == points.len() || self.natural_seconds().is_some() => 1.0,
            Some(i) => boundary(points[i].0, points[i + 1].0, &|t| {
                far(self.share(self.value(t)))
            }),
        }
    }

    /// The value just to one `side` (-1 or 1) of `t`, with the motion over that sliver taken out.
    fn limit(&self, t: f64, side: f64) -> f64 {
        let near = t + side * 1e-13;
        self.value(near) - (near - t) * self.velocity(near)
    }

    pub(crate) fn jump_at(&self, at: f64) -> Option<Jump> {
        let before = if at == 0.0 {
            self.start()
        } else {
            self.limit(at, -1.0)
        };
        let after = if at == 1.0 {
            self.end()
        } else {
            self.limit(at, 1.0)
        };
        let size = after - before;
        let least = if self.is_formula() { SLACK } else { 1e-7 };
        // A vertical tangent covers ground in any sliver of time, yet is continuous.
        (size.abs() > least && self.velocity(at).is_finite()).then_some(Jump { at, size })
    }

    fn jumps(&self) -> Vec<Jump> {
        let times = [&[0.0], self.breaks(), &[1.0]].into_iter().flatten();
        let in_shares = |Jump { at, size }| {
            let size = size / self.unit();
            Jump { at, size }
        };
        let jumps = times.filter_map(|&at| self.jump_at(at));
        jumps.map(in_shares).collect()
    }
}

fn turns(points: &[(f64, f64)]) -> usize {
    let (mut turns, mut heading, mut farthest) = (0, 0.0, points[0].1);
    for &(_, value) in points {
        let change = value - farthest;
        if change * heading > 0.0 {
            farthest = value;
        } else if change.abs() > SETTLED {
            turns += usize::from(heading != 0.0);
            (heading, farthest) = (change.signum(), value);
        }
    }
    turns
}
