use super::spans::{measured, to_grain};
use super::trajectory::Trajectory;
use crate::snippet::{Approximation, Snippet};
use crate::unsupported::Unsupported;

/// About a seventh of a pixel.
const TOLERANCE: f64 = 0.0005;

/// The graph of one round as an SVG file, with lines at the start and at the whole travel. It is
/// refused if the motion is too busy to draw within 1 % of the travel.
pub(crate) fn svg(motion: &Trajectory) -> Result<Snippet, Unsupported> {
    let (spans, found) = measured(motion, TOLERANCE, false);
    Approximation::within(Some(found), 0.01)?;
    let inner = spans
        .iter()
        .flat_map(|span| [0, 1].map(|end| (span.times[end], span.values[end])));
    let mut points = vec![(0.0, motion.share(0.0))];
    points.extend(inner.chain([(1.0, motion.share(1.0))]));
    let up = motion.travel.signum();
    let heights = points.iter().map(|point| point.1 * up).chain([0.0, up]);
    let (low, high) = heights.fold((0.0, 0.0), |(low, high): (f64, f64), h| {
        (low.min(h), high.max(h))
    });
    let y = |share: f64| to_grain(10.0 + 280.0 * (high - share * up) / (high - low), 0.02);
    let mut places: Vec<String> = points
        .iter()
        .map(|&(t, share)| format!("{},{}", to_grain(10.0 + 380.0 * t, 0.02), y(share)))
        .collect();
    places.dedup();
    let lines: Vec<String> = places.chunks(4).map(|line| line.join(" ")).collect();
    let code = format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg"
  viewBox="0 0 400 300" fill="none">
  <title>{}</title>
  <path stroke="#8888" d="M10 {}h380M10 {}h380"/>
  <polyline stroke="#c23a17" stroke-width="3"
    stroke-linejoin="round" points="
    {}"/>
</svg>
"##,
        motion.name(),
        y(0.0),
        y(1.0),
        lines.join("\n    ")
    );
    Ok(Snippet::exact(code, String::new()))
}
