//! Cuts a motion into few straight or cubic spans. Each is as long as the tolerance allows, and
//! none crosses a corner.

use super::trajectory::{NEAR_A_BREAK, Trajectory};
use crate::snippet::Approximation;

/// With more spans than these, beside one for each break, the tolerance is widened. Curve text may
/// have 2,000 stops or 1,000 keys.
const MAX_LINES: usize = 1800;
const MAX_CUBICS: usize = 1000;

/// In progress and shares of the travel; each array is for the start and the end.
#[derive(Clone, Copy)]
pub(super) struct Span {
    pub times: [f64; 2],
    pub values: [f64; 2],
    pub slopes: [f64; 2],
}

impl Span {
    fn at(&self, t: f64) -> f64 {
        let (length, [from, to]) = (self.times[1] - self.times[0], self.values);
        let s = ((t - self.times[0]) / length).clamp(0.0, 1.0);
        let lean = self.slopes[0] * (1.0 - s) - self.slopes[1] * s;
        from + (to - from) * s * s * (3.0 - 2.0 * s) + length * s * (1.0 - s) * lean
    }
}

fn value_at(spans: &[Span], t: f64) -> f64 {
    spans[spans.partition_point(|span| span.times[0] <= t).max(1) - 1].at(t)
}

/// The spans, and how well they follow the motion.
pub(super) fn measured(
    motion: &Trajectory,
    tolerance: f64,
    cubic: bool,
) -> (Vec<Span>, Approximation) {
    let spans = spans(motion, tolerance, cubic);
    let found = motion.compare(&knots(&spans), &|t| value_at(&spans, t));
    (spans, found)
}

fn knots(spans: &[Span]) -> Vec<f64> {
    spans
        .iter()
        .map(|span| span.times[0])
        .chain([1.0])
        .collect()
}

/// `value` with no more decimals than matter at this `grain`.
pub(super) fn to_grain(value: f64, grain: f64) -> f64 {
    let mut scale = 1.0;
    while scale * grain < 1.0 && scale < 1e30 {
        scale *= 10.0;
    }
    (value * scale).round() / scale + 0.0
}

struct Cutter<'a> {
    motion: &'a Trajectory,
    outline: Vec<f64>,
    tolerance: f64,
    cubic: bool,
}

/// A tolerance outside 0.00001 to 0.5 counts as the nearer of those.
fn spans(motion: &Trajectory, tolerance: f64, cubic: bool) -> Vec<Span> {
    let tolerance = if tolerance > 1e-5 {
        tolerance.min(0.5)
    } else {
        1e-5
    };
    let mut cutter = Cutter {
        motion,
        outline: motion.outline(256),
        tolerance,
        cubic,
    };
    let breaks = motion.breaks();
    let most = breaks.len() + if cubic { MAX_CUBICS } else { MAX_LINES };
    loop {
        let mut spans = Vec::new();
        // Bounces die away into contacts that are too close to tell apart.
        let mut from = 0.0;
        for &to in &breaks {
            if to == 1.0 && from < 1.0
                || to > from + 2.0 * NEAR_A_BREAK && to < 1.0 - 2.0 * NEAR_A_BREAK
            {
                cutter.cut([from, to], most, &mut spans);
                from = to;
            }
        }
        if spans.len() < most {
            return spans;
        }
        // The sooner the spans ran out, the more room the next try needs.
        let reached = spans.last().map_or(1.0, |span| span.times[1]);
        cutter.tolerance *= (1.0 / reached).clamp(4.0, 64.0);
    }
}

/// One end of a span.
#[derive(Clone, Copy)]
struct End {
    time: f64,
    value: f64,
    slope: Option<f64>,
}

impl Cutter<'_> {
    /// The motion just to one `side` of `time`, where it may jump if `is_break`.
    fn end(&self, time: f64, side: f64, is_break: bool) -> End {
        let (near, mut value) = (time + side * 1e-12, self.motion.share(time));
        if is_break {
            // A jump too small to matter is not kept. At an end there is no other side to serve.
            let least = if time == 0.0 || time == 1.0 { 0.8 } else { 0.4 };
            let beside = self.motion.share(near);
            if (beside - self.motion.share(time - side * 1e-12)).abs() > least * self.tolerance {
                value = beside;
            }
        }
        End {
            time,
            value: to_grain(value, self.tolerance / 20.0),
            slope: self.cubic.then(|| self.motion.slope(near)).flatten(),
        }
    }

    fn fits(&self, from: End, to: End) -> bool {
        let span = span(from, to);
        let close = |t: f64| (span.at(t) - self.motion.share(t)).abs() <= 0.96 * self.tolerance;
        // The middle comes first, as a span that is too long misses most there.
        let even = (8..16).chain(1..8);
        let mut even = even.map(|step| from.time + (to.time - from.time) * f64::from(step) / 16.0);
        even.all(close) && {
            let first = self.outline.partition_point(|t| *t <= from.time + 1e-11);
            let known = self.outline[first..].iter().copied();
            known.take_while(|t| *t < to.time - 1e-11).all(close)
        }
    }

    fn cut(&self, [start, end]: [f64; 2], most: usize, spans: &mut Vec<Span>) {
        // Keyframes are in 32-bit floats.
        let least = if self.cubic { NEAR_A_BREAK } else { 1e-9 };
        let (mut from, last) = (self.end(start, 1.0, true), self.end(end, -1.0, true));
        while from.time < end && spans.len() < most {
            let mut to = last;
            if !self.fits(from, last) {
                // Halving by ratio finds a length to a few percent, however short it is.
                let (mut short, mut long) = (least, end - from.time);
                to = self.end(from.time + least, -1.0, false);
                for _ in 0..10 {
                    let length = (short * long).sqrt();
                    let tried = self.end(to_grain(from.time + length, length / 10.0), -1.0, false);
                    if tried.time < end && self.fits(from, tried) {
                        (short, to) = (length, tried);
                    } else {
                        long = length;
                    }
                }
                to = if to.time > end - least { last } else { to };
            }
            spans.push(span(from, to));
            from = to;
        }
    }
}

fn span(from: End, to: End) -> Span {
    let chord = (to.value - from.value) / (to.time - from.time);
    let slopes = [from.slope, to.slope].map(|slope| match slope {
        None => chord,
        Some(slope) if slope.abs() < 1e3_f64.max(2.0 * chord.abs()) => slope,
        // No cubic has a vertical tangent.
        Some(_) => 2.0 * chord,
    });
    Span {
        times: [from.time, to.time],
        values: [from.value, to.value],
        slopes,
    }
}
