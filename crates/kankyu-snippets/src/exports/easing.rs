//! A curve as a CSS easing.

use kankyu::Curve;
use kankyu::matching::fit;

use super::spans::{Span, measured, to_grain};
use super::trajectory::Trajectory;
use crate::snippet::Approximation;
use crate::unsupported::Unsupported;

/// How far a Bézier may be from a curve, as a share of the travel, where nothing else is allowed.
pub(crate) const BEZIER_TOLERANCE: f64 = 0.02;

/// The percent of the time that a jump takes, where the value before it must be seen.
const INSTANT: f64 = 1e-4;

/// The value of a CSS timing function that is within `tolerance` of `curve`, as a share of the
/// travel: a keyword, `cubic-bezier()` or `steps()` if one is, and otherwise `linear()`.
///
/// ```
/// let easing = kankyu_snippets::css_easing(&"quad-in".parse()?, 0.002)?;
/// assert_eq!(easing, "cubic-bezier(0.333333, 0, 0.666667, 0.333333)");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn css_easing(curve: &Curve, tolerance: f64) -> Result<String, Unsupported> {
    let (easing, approximation) = easing(&Trajectory::of_curve(curve, 1.0), tolerance);
    Approximation::within(approximation, tolerance).map(|_| easing)
}

/// That easing, and how near it comes if it is not exact. It may miss the tolerance.
pub(crate) fn easing(motion: &Trajectory, tolerance: f64) -> (String, Option<Approximation>) {
    let is_exact = motion.curve.as_ref().and_then(exact).is_some();
    match (!is_exact).then(|| nearest_bezier(motion, tolerance)) {
        Some(Ok((handles, approximation))) => (bezier(&handles), approximation),
        _ => easing_without_fit(motion, tolerance),
    }
}

/// The same for a motion that is known to have no near Bézier.
pub(crate) fn easing_without_fit(
    motion: &Trajectory,
    tolerance: f64,
) -> (String, Option<Approximation>) {
    if let Some(easing) = motion.curve.as_ref().and_then(exact) {
        return (easing.to_string(), None);
    }
    let (stops, approximation) = Stops::of(motion, tolerance);
    (stops.text(), Some(approximation))
}

/// Progress and share at the corners of straight lines that are within `tolerance` of `curve`.
pub(crate) fn corners(curve: &Curve, tolerance: f64) -> Result<Vec<(f64, f64)>, Unsupported> {
    let (stops, approximation) = Stops::of(&Trajectory::of_curve(curve, 1.0), tolerance);
    Approximation::within(Some(approximation), tolerance)?;
    Ok(stops.0.iter().map(|it| (it.0 / 100.0, it.1)).collect())
}

/// The `linear()` through such corners, of which the first is at 0 and the last at 1.
pub(crate) fn linear(corners: &[(f64, f64)]) -> String {
    let stop =
        |&(progress, share): &(f64, f64)| (to_grain(progress * 100.0, 2e-5), to_grain(share, 2e-6));
    let mut stops = Vec::from_iter(corners.iter().map(stop));
    stops.dedup();
    Stops(stops).text()
}

pub(super) fn bezier(handles: &[f64]) -> String {
    let numbers: Vec<String> = handles.iter().map(f64::to_string).collect();
    format!("cubic-bezier({})", numbers.join(", "))
}

/// The four numbers of the nearest `cubic-bezier()`, and how near it comes if it is not exact.
pub(crate) fn nearest_bezier(
    motion: &Trajectory,
    tolerance: f64,
) -> Result<(Vec<f64>, Option<Approximation>), Unsupported> {
    if !motion.is_from_0_to_1() {
        return Err(Unsupported::Ends);
    }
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
    let mut found = motion.compare(&[0.0, 1.0], &|t| bezier.value(t));
    // A motion stays at its ends, so a jump there counts.
    found.error = (found.error.max(motion.share(0.0).abs())).max((motion.share(1.0) - 1.0).abs());
    let found = Approximation::within(Some(found).filter(|it| it.error > 2e-6), tolerance)?;
    Ok((bezier.parameters().map(|pair| pair.1).collect(), found))
}

/// The CSS easing that is this curve, if there is one.
fn exact(curve: &Curve) -> Option<Curve> {
    if curve.engine().is_none() && ["cubic-bezier", "steps", "linear"].contains(&curve.family()) {
        return Some(curve.clone());
    }
    if curve.is_offset() {
        return None;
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
    let beziers = beziers.map(|handles| bezier(&handles.map(|n| to_grain(n, 2e-6))));
    let count = curve.breaks().len() + 1;
    let steps = ["end", "start", "none", "both"].map(|end| format!("steps({count}, jump-{end})"));
    let texts = ["linear".into()].into_iter().chain(beziers).chain(steps);
    let size = 1.0 + first.abs().min(100.0) + last.abs().min(100.0);
    texts
        .filter_map(|text| text.parse().ok())
        .find(|easing| curve.gap(easing) < 2e-6 * size)
}

/// The stops of a `linear()`, each a percent of the time and a value. The first and the last are
/// where the motion waits and rests, even if it jumps there.
pub(super) struct Stops(Vec<(f64, f64)>);

impl Stops {
    /// Stops on every corner, and as few others as `tolerance` allows.
    pub fn of(motion: &Trajectory, tolerance: f64) -> (Self, Approximation) {
        let (spans, approximation) = measured(motion, tolerance, false);
        let [first, last] = [0.0, 1.0].map(|t| to_grain(motion.share(t), 2e-6));
        let mut stops = match spans[0].values[0] {
            value if (value - first).abs() > tolerance / 2.0 => {
                vec![(0.0, first), (INSTANT, value)]
            }
            value => vec![(0.0, value)],
        };
        for (index, Span { times, values, .. }) in spans.iter().enumerate() {
            let percent = to_grain(times[1] * 100.0, ((times[1] - times[0]) * 0.02).min(2e-5));
            let percent = percent.max(stops[stops.len() - 1].0);
            let next = spans.get(index + 1).map(|next| next.values[0]);
            if next.is_some() || (values[1] - last).abs() > tolerance / 20.0 {
                stops.push((percent, values[1]));
            }
            stops.push((percent, next.unwrap_or(last)));
        }
        stops.dedup();
        (Self(stops), approximation)
    }

    /// These in the first half of the time, and in the second with each value taken from `sum`.
    pub fn mirrored(self, sum: f64) -> Self {
        let mut stops = Vec::from_iter(self.0.iter().map(|stop| (stop.0 / 2.0, stop.1)));
        let back = self
            .0
            .iter()
            .map(|stop| (50.0 + stop.0 / 2.0, sum - stop.1));
        let turn = stops[stops.len() - 1];
        // A loop that ends half way through rests on the last stop at 50 %.
        let later = |(percent, value): (f64, f64)| (percent.max(50.0 + INSTANT), value);
        stops.extend(back.filter(|stop| *stop != turn).map(later));
        Self(stops)
    }

    /// These with `from` in place of 0, and `to` in place of 1.
    pub fn between(mut self, from: f64, to: f64) -> Self {
        (self.0.iter_mut()).for_each(|stop| stop.1 = from + (to - from) * stop.1);
        self
    }

    /// Its later lines are indented for a declaration in a rule.
    pub fn text(&self) -> String {
        let stop = |(index, &(percent, value)): (usize, &(f64, f64))| {
            let value = to_grain(value, 2e-9);
            match index == 0 || index == self.0.len() - 1 {
                true => value.to_string(),
                false => format!("{value} {}%", to_grain(percent, 2e-12)),
            }
        };
        let stops: Vec<String> = self.0.iter().enumerate().map(stop).collect();
        let lines: Vec<String> = stops.chunks(4).map(|line| line.join(", ")).collect();
        format!("linear(\n    {}\n  )", lines.join(",\n    "))
    }
}
