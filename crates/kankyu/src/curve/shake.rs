//! Shakes that are related to another: its further axes, and those that peak as it does.

use super::Curve;
use super::families::offsets::{SEED, SEEDS, SHAKE, SWINGS, turns};
use super::parameter::Parameter;

/// If `candidate` is a shake, its tunings within the sliders' spans that first turn where `curve`
/// peaks. A blind search does not find a seed, because a near one is no nearer in shape.
pub fn shakes_like(curve: &Curve, candidate: &Curve) -> Vec<Curve> {
    let sought = candidate.0.family.is(&SHAKE).then(|| curve.facts());
    let Some(excursion) = sought.and_then(|facts| facts.excursion) else {
        return Vec::new();
    };
    let span = |p: &Parameter| (p.usual.0 as u32..=p.usual.1 as u32).map(f64::from);
    let mut shakes = Vec::new();
    for swings in span(&SHAKE.parameters[0]) {
        for seed in span(&SEED) {
            let values = [swings, candidate.0.values[1], seed];
            let is_near = |(time, _): (f64, f64)| (time - excursion.peak_time).abs() < 3e-4;
            if turns(&values).next().is_some_and(is_near) {
                shakes.extend(candidate.with_values(values.to_vec()));
            }
        }
    }
    shakes
}

impl Curve {
    /// For a shake, the curves for x, y and roll. The first is this one. The others differ from it
    /// only by seed: of the next 24, those whose motion is least like the axes before them. This
    /// takes some thousands of evaluations, so keep the result.
    ///
    /// ```
    /// let shake: kankyu::Curve = "shake".parse()?;
    /// let [x, y, roll] = shake.axes().unwrap();
    /// assert!(x == shake && y != x && roll != y);
    /// # Ok::<(), kankyu::Error>(())
    /// ```
    pub fn axes(&self) -> Option<[Self; 3]> {
        let seed = self.get(SEED.name)?;
        let samples = 4 * self.get(SWINGS.name)? as u32 + 8;
        let sampled = |curve: Self| {
            let value = |step| curve.value(f64::from(step) / f64::from(samples));
            ((1..samples).map(value).collect::<Vec<f64>>(), curve)
        };
        let reseeded = |step| self.with(SEED.name, (seed + f64::from(step)) % SEEDS).ok();
        let mut others: Vec<_> = (1..=24).filter_map(reseeded).map(sampled).collect();
        let mut least_like = |axes: &[&[f64]]| {
            let likeness = |index: &usize| {
                let each = axes.iter().map(|axis| correlation(axis, &others[*index].0));
                (each.fold(0.0, f64::max) * 1e6) as u32
            };
            Some(others.remove((0..others.len()).min_by_key(likeness)?))
        };
        let x = sampled(self.clone());
        let y = least_like(&[&x.0])?;
        let roll = least_like(&[&x.0, &y.0])?;
        Some([x.1, y.1, roll.1])
    }
}

/// From 0 for unrelated motions to 1 for the same or the opposite one.
fn correlation(a: &[f64], b: &[f64]) -> f64 {
    let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
    dot(a, b).abs() / (dot(a, a) * dot(b, b)).sqrt()
}
