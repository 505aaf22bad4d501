//! A freehand stroke as a curve.

use crate::curve::Curve;
use crate::curve::text::css;
use crate::error::{Error, ErrorKind};

const STOPS: u32 = 40;
/// An offset has more, for its swings.
const OFFSET_STOPS: u32 = 80;

/// A stroke that ends within this share of its farthest swing has come back to its start.
const RETURNED: f64 = 0.25;

/// The least width and rise of a stroke, where the pad is 1 by 1.
const LEAST: f64 = 0.15;

/// A stroke made into a curve.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Drawing {
    /// A CSS `linear()` that runs from the stroke's start to its end.
    pub curve: Curve,
    /// Whether parts that went back in time were left out.
    pub tidied: bool,
}

/// Makes a curve of `(time, value)` points in the order drawn, on a pad that is about 1 by 1. The
/// stroke is stretched to run from (0, 0) to (1, 1), and may be drawn from either end. One that
/// comes back to the height where it began becomes an offset, with its farthest swing at 1.
pub fn drawing(stroke: &[(f64, f64)]) -> Result<Drawing, Error> {
    let mut points: Vec<(f64, f64)> = stroke
        .iter()
        .copied()
        .filter(|p| p.0.abs() < 1e6 && p.1.abs() < 1e6)
        .collect();
    if points.first().map(|p| p.0) > points.last().map(|p| p.0) {
        points.reverse();
    }
    let back: f64 = points
        .windows(2)
        .map(|pair| (pair[0].0 - pair[1].0).max(0.0))
        .sum();
    let mut latest = f64::NEG_INFINITY;
    points.retain(|point| {
        latest = latest.max(point.0);
        point.0 == latest
    });
    let (first, last) = match points[..] {
        [first, .., last] if last.0 - first.0 >= LEAST => (first, last),
        _ => {
            return Err(Error::new(ErrorKind::StrokeTooShort));
        }
    };
    let (width, rise) = (last.0 - first.0, last.1 - first.1);
    if back > 0.4 * width {
        return Err(Error::new(ErrorKind::StrokeGoesBack));
    }
    let height = |progress: f64| {
        let time = first.0 + width * progress;
        let next = points
            .partition_point(|point| point.0 <= time)
            .clamp(1, points.len() - 1);
        let ((t0, v0), (t1, v1)) = (points[next - 1], points[next]);
        v0 + (v1 - v0) * ((time - t0) / (t1 - t0)).min(1.0) - first.1
    };
    let inner = |stops: u32| (1..stops).map(move |step| f64::from(step) / f64::from(stops));
    // A hand never comes back to quite the same height, so that drift is taken out.
    let swing = |progress: f64| height(progress) - rise * progress;
    let farther = |a: f64, b: f64| if b.abs() > a.abs() { b } else { a };
    let peak = inner(OFFSET_STOPS).map(swing).fold(0.0, farther);
    let (shares, end): (Vec<f64>, _) = match rise.abs() {
        rise if peak.abs() >= LEAST && rise < LEAST.max(RETURNED * peak.abs()) => {
            (inner(OFFSET_STOPS).map(|t| swing(t) / peak).collect(), 0.0)
        }
        ..LEAST => return Err(Error::new(ErrorKind::StrokeEndsLevel)),
        _ => (inner(STOPS).map(|t| height(t) / rise).collect(), 1.0),
    };
    let mut stops = Vec::new();
    for share in [0.0].into_iter().chain(shares).chain([end]) {
        let share = (share * 1000.0).round() / 1000.0;
        stops.push((None, css::check_stop(share, false, &share)?));
    }
    Ok(Drawing {
        curve: css::through(stops)?,
        tidied: back > 0.02 * width,
    })
}
