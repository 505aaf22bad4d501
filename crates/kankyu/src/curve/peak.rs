//! Tuning Back and Elastic by how far they overshoot.

use super::Curve;
use super::excursion::extent;
use crate::error::{Error, ErrorKind};
use crate::number::rounded;
use crate::solve::boundary;
use kankyu_ease::Direction;

impl Curve {
    /// For Back and Elastic, how far the curve swings past its end, as a share of the travel.
    /// For In that end is the start, and for OutIn it is the halfway point.
    pub fn peak(&self) -> Option<f64> {
        self.0.family.peak_parameter?;
        if self.0.direction == Direction::OutIn {
            return Some(self.with_direction(Direction::Out)?.peak()? / 2.0);
        }
        let points = self.outline(128);
        // A wide Elastic also swings out at its other end, which is not what `peak` sets.
        let (low, high) = match self.0.direction {
            Direction::InOut => extent(&points[points.partition_point(|p| p.0 < 0.5)..]),
            _ => extent(&points),
        };
        Some(
            if self.0.direction == Direction::In {
                -low
            } else {
                high - 1.0
            }
            .max(0.0),
        )
    }

    /// The parameter that [`with_peak`](Self::with_peak) solves, if the curve has a peak.
    pub fn peak_parameter(&self) -> Option<&'static str> {
        self.0.family.peak_parameter
    }

    /// This curve with its [`peak`](Self::peak) set, by solving Back's `overshoot` or Elastic's
    /// `decay` to six digits. On Elastic it also turns `exact-ends` on.
    pub fn with_peak(&self, peak: f64) -> Result<Self, Error> {
        let name = self.0.family.peak_parameter.unwrap_or("peak");
        let (min, max) = self.0.family.parameters[self.parameter_index(name)?].range;
        let curve = self
            .with("exact-ends", 1.0)
            .unwrap_or_else(|_| self.clone());
        let peak_at = |value| {
            curve
                .with(name, value)
                .ok()
                .and_then(|c| c.peak())
                .unwrap_or(0.0)
        };
        let (gentle, strong) = if peak_at(min) < peak_at(max) {
            (min, max)
        } else {
            (max, min)
        };
        let (least, most) = (peak_at(gentle), peak_at(strong));
        if !(least - 1e-6..=most).contains(&peak) {
            return Err(Error::new(ErrorKind::PeakOutOfReach {
                min_percent: rounded((least * 1e6).ceil() / 1e4, 7),
                max_percent: rounded((most * 1e3).floor() / 10.0, 7),
                given: rounded(peak * 100.0, 6).to_string(),
            }));
        }
        if peak <= least {
            return curve.with(name, gentle);
        }
        curve.with(
            name,
            rounded(boundary(gentle, strong, &|value| peak_at(value) < peak), 6),
        )
    }
}
