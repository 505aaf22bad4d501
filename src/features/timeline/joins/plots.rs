//! A chain's position and speed, on one time axis.

use kankyu::chain::{Chain, Segment};

use crate::draw::ink::Ink;
use crate::draw::plot::{Line, Plot, Points, outline, speeds, widened};

/// A segment's heights over its own progress, given where it starts, and the range worth showing.
pub type Trace = fn(&Segment, f64) -> (Points, (f64, f64));

pub fn position(segment: &Segment, start: f64) -> (Points, (f64, f64)) {
    let outline = outline(segment.curve(), 96).into_iter();
    let points: Points = outline
        .map(|(t, value)| (t, start + segment.travel() * value))
        .collect();
    let range = widened((0.0, 0.0), &points);
    (points, range)
}

pub fn speed(segment: &Segment, _: f64) -> (Points, (f64, f64)) {
    let outline = outline(segment.curve(), 96);
    let (low, high) = speeds(segment.curve(), &outline).1;
    let mean = segment.travel() / segment.seconds();
    let points = outline
        .iter()
        .map(|&(t, _)| (t, segment.velocity(t)))
        .collect();
    (
        points,
        widened((0.0, 0.0), &[(0.0, low * mean), (0.0, high * mean)]),
    )
}

/// Each segment in its own colour, over a faint line for the `other` chain.
pub fn plot(chain: &Chain, other: Option<&Chain>, trace: Trace) -> Plot {
    let total = chain.seconds();
    let mut plot = Plot {
        end: (total, "s"),
        ..Plot::default()
    };
    for (chain, faint) in other.into_iter().map(|c| (c, true)).chain([(chain, false)]) {
        let (mut seconds, mut start, mut last) = (0.0, 0.0, None);
        for (index, segment) in chain.segments().iter().enumerate() {
            let (mut points, (low, high)) = trace(segment, start);
            for point in &mut points {
                point.0 = (seconds + point.0 * segment.seconds()) / total;
            }
            let gap = last.into_iter().chain(points.first().copied()).collect();
            last = points.last().copied();
            if faint {
                plot.lines.push(Line::new(Ink::DIM, "thin", points));
            } else {
                plot.range = (plot.range.0.min(low), plot.range.1.max(high));
                plot.lines.push(Line::new(Ink::TEXT, "dashed", gap));
                plot.lines.push(Line::new(Ink::nth(index), "curve", points));
            }
            (seconds, start) = (seconds + segment.seconds(), start + segment.advance());
        }
    }
    if plot.range.0 == plot.range.1 {
        plot.range.1 += 1.0;
    }
    plot
}
