use kankyu::Curve;
use kankyu::matching::fit;

use super::css_rule::rule;
use super::spans::{Span, measured, to_grain};
use super::trajectory::Trajectory;
use crate::options::Options;
use crate::snippet::{Approximation, Snippet};

/// A CSS rule with the duration and an easing. That is a keyword, `cubic-bezier()` or `steps()`
/// where one is exact, and otherwise `linear()` within `tolerance`, a share of the travel. Of
/// `options` it uses the name, for the class, and the timing.
///
/// A transition plays once and ends at 1. Any other motion is an animation of the property in
/// `options`, with the strength, axis and roll there.
pub fn css(motion: &Trajectory, tolerance: f64, options: &Options) -> Snippet {
    let (first, mut approximation) = easing(motion, tolerance);
    let mut easings = vec![first];
    for axis in motion
        .curve
        .iter()
        .flat_map(|curve| options.axes(curve))
        .skip(1)
    {
        let (easing, found) = easing(&Trajectory::of_curve(&axis, motion.seconds), tolerance);
        easings.push(easing);
        if let (Some(worst), Some(found)) = (&mut approximation, found) {
            worst.error = worst.error.max(found.error);
            worst.missed_tolerance = worst.missed_tolerance.or(found.missed_tolerance);
        }
    }
    rule(motion, approximation, &easings, options)
}

/// A CSS easing for the motion, and how near it comes if it is not exact.
pub(crate) fn easing(motion: &Trajectory, tolerance: f64) -> (String, Option<Approximation>) {
    if let Some(easing) = motion.curve.as_ref().and_then(exact) {
        return (easing.to_string(), None);
    }
    let (spans, approximation) = measured(motion, tolerance, false);
    let mut easing = String::from("linear(");
    for line in stops(&spans, motion.share(1.0), tolerance).chunks(4) {
        easing += &format!("\n    {},", line.join(", "));
    }
    easing.pop();
    (easing + "\n  )", Some(approximation))
}

/// The same rule with the nearest single `cubic-bezier()`, for tools that take nothing else. A
/// Bézier ends at 1, so it cannot stand for an offset, as its error shows.
pub fn css_bezier(motion: &Trajectory, options: &Options) -> Snippet {
    let (handles, approximation) = nearest_bezier(motion);
    let numbers: Vec<String> = handles.iter().map(f64::to_string).collect();
    let easing = format!("cubic-bezier({})", numbers.join(", "));
    rule(motion, approximation, &[easing], options)
}

/// The four numbers of the nearest `cubic-bezier()`, and how near it comes if it is not exact.
pub(crate) fn nearest_bezier(motion: &Trajectory) -> (Vec<f64>, Option<Approximation>) {
    let read = |text: &str| text.parse::<Curve>().unwrap_or_default();
    let target = motion.curve.clone().unwrap_or_else(|| {
        let samples: Vec<String> = (0..=256)
            .map(|step| motion.share(f64::from(step) / 256.0).to_string())
            .collect();
        read(&format!("linear({})", samples.join(", ")))
    });
    let exact = exact(&target).filter(|curve| curve.family() == "cubic-bezier");
    let bezier =
        exact.unwrap_or_else(|| fit(&target, &read("cubic-bezier(0.3, 0.3, 0.7, 0.7)")).curve);
    let approximation =
        Some(motion.compare(&[0.0, 1.0], &|t| bezier.value(t))).filter(|found| found.error > 2e-6);
    let handles = bezier.parameters().map(|(_, value)| value);
    (handles.collect(), approximation)
}

/// The CSS easing that is this curve, if there is one.
fn exact(curve: &Curve) -> Option<Curve> {
    if curve.engine().is_none() && ["cubic-bezier", "steps", "linear"].contains(&curve.family()) {
        return Some(curve.clone());
    }
    let (first, last) = (curve.velocity(0.0) / 3.0, 1.0 - curve.velocity(1.0) / 3.0);
    let third = 1.0 / 3.0;
    // With its handles at the thirds, one coordinate of a Bézier is its parameter, and the other
    // is any cubic: a polynomial, or a square or cube root.
    let beziers = [
        [third, first, 1.0 - third, last],
        [0.0, third, third, 1.0 - third],
        [0.0, third, 0.0, 1.0 - third],
    ];
    let beziers = beziers.map(|handles| {
        format!(
            "cubic-bezier({})",
            handles.map(|n| to_grain(n, 2e-6).to_string()).join(", ")
        )
    });
    let count = curve.breaks().len() + 1;
    let steps = ["end", "start", "none", "both"].map(|end| format!("steps({count}, jump-{end})"));
    let texts = ["linear".into()].into_iter().chain(beziers).chain(steps);
    let size = 1.0 + first.abs().min(100.0) + last.abs().min(100.0);
    texts
        .filter_map(|text| text.parse().ok())
        .find(|easing| curve.gap(easing) < 2e-6 * size)
}

/// The last stop is `rest`, where the motion stays, even if it jumps there.
fn stops(spans: &[Span], rest: f64, tolerance: f64) -> Vec<String> {
    let mut stops = vec![spans[0].values[0].to_string()];
    for (index, span) in spans.iter().enumerate() {
        let percent = to_grain(
            span.times[1] * 100.0,
            ((span.times[1] - span.times[0]) * 0.02).min(2e-5),
        );
        let Some(next) = spans.get(index + 1) else {
            if (span.values[1] - rest).abs() > tolerance / 20.0 {
                stops.push(format!("{} 100%", span.values[1]));
            }
            stops.push(to_grain(rest, 2e-6).to_string());
            break;
        };
        stops.push(format!("{} {percent}%", span.values[1]));
        if next.values[0] != span.values[1] {
            stops.push(format!("{} {percent}%", next.values[0]));
        }
    }
    stops
}
