//! One curve of a motion, placed in time and space.

use kankyu::{Curve, blueprint};

#[derive(Clone, Debug)]
pub(super) struct Piece {
    pub curve: Curve,
    /// A share of the motion's duration, as `length` is.
    pub start: f64,
    pub length: f64,
    /// The position at its start.
    pub origin: f64,
    pub travel: f64,
    /// Whether it has too many corners and jumps for an export to follow each one.
    pub crowded: bool,
    /// The times and then the values of a `linear()` curve's stops, or of a shake's turns. The
    /// curve reads those from the first on, which is too slow for hundreds of them.
    stops: Vec<f64>,
    /// Whether it eases from each of those to the next, as a shake does.
    is_smooth: bool,
}

impl Piece {
    pub fn new(curve: &Curve, start: f64, length: f64, origin: f64, travel: f64) -> Self {
        let blueprint = blueprint::of(curve);
        let stops = match blueprint.formula {
            "piecewise_linear" => blueprint.arguments.to_vec(),
            "shake" => {
                let times = [&[0.0], curve.breaks(), &[1.0]].concat();
                let values = times.iter().map(|time| curve.value(*time));
                times.iter().copied().chain(values).collect()
            }
            _ => Vec::new(),
        };
        Self {
            curve: curve.clone(),
            start,
            length,
            origin,
            travel,
            crowded: false,
            stops,
            is_smooth: blueprint.formula == "shake",
        }
    }

    /// The piece's own progress when the motion's is `t`.
    pub fn progress(&self, t: f64) -> f64 {
        (t - self.start) / self.length
    }

    /// The motion's progress when the piece's own is `progress`.
    pub fn time(&self, progress: f64) -> f64 {
        self.start + progress * self.length
    }

    pub fn position(&self, t: f64) -> f64 {
        let t = self.progress(t).clamp(0.0, 1.0);
        let (times, values) = self.stops.split_at(self.stops.len() / 2);
        let next = times.partition_point(|time| *time <= t);
        let value = if (1..times.len()).contains(&next) {
            let mut share = (t - times[next - 1]) / (times[next] - times[next - 1]);
            if self.is_smooth {
                share = share * share * (3.0 - 2.0 * share);
            }
            values[next - 1] + (values[next] - values[next - 1]) * share
        } else {
            self.curve.value(t)
        };
        self.origin + self.travel * value
    }

    /// The breaks that an export follows, in the piece's own progress.
    pub fn breaks(&self) -> &[f64] {
        if self.crowded {
            &[]
        } else {
            self.curve.breaks()
        }
    }

    /// Its own progress at points that draw it, but for the breaks of a crowded piece.
    pub fn outline(&self, steps: u32) -> Vec<f64> {
        if self.crowded {
            (0..steps)
                .map(|step| f64::from(step) / f64::from(steps))
                .collect()
        } else if self.stops.is_empty() {
            let points = self.curve.outline(steps);
            points.iter().map(|point| point.0).collect()
        } else {
            [&[0.0], self.breaks()].concat()
        }
    }
}
