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
    /// only by seed: of the next 24, those whose motion is least like the axes before them.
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
        let reseeded = |step: u32| {
            let (mut values, seed) = (self.0.values.to_vec(), (seed + f64::from(step)) % SEEDS);
            values[2] = seed;
            (sampled(&values, samples), seed)
        };
        let mut others: Vec<_> = (1..=24).map(reseeded).collect();
        let mut least_like = |axes: &[&[f64]]| {
            let likeness = |index: &usize| {
                let each = axes.iter().map(|axis| correlation(axis, &others[*index].0));
                (each.fold(0.0, f64::max) * 1e6) as u32
            };
            Some(others.remove((0..others.len()).min_by_key(likeness)?))
        };
        let x = reseeded(0);
        let y = least_like(&[&x.0])?;
        let roll = least_like(&[&x.0, &y.0])?;
        let [y, roll] = [y, roll].map(|(_, seed)| self.with(SEED.name, seed).ok());
        Some([self.clone(), y?, roll?])
    }
}

/// A shake's values where its time is cut into `count` even parts. This is one pass over its turns,
/// where its formula makes one for each value.
fn sampled(arguments: &[f64], count: u32) -> Vec<f64> {
    let times = (1..count).map(|step| f64::from(step) / f64::from(count));
    let (mut times, mut values, mut from) = (times.peekable(), Vec::new(), (0.0, 0.0));
    for to in turns(arguments).chain([(1.0, 0.0)]) {
        while let Some(t) = times.next_if(|t| *t < to.0) {
            let u = (t - from.0) / (to.0 - from.0);
            values.push(from.1 + (to.1 - from.1) * u * u * (3.0 - 2.0 * u));
        }
        from = to;
    }
    values
}

/// From 0 for unrelated motions to 1 for the same or the opposite one.
fn correlation(a: &[f64], b: &[f64]) -> f64 {
    let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
    dot(a, b).abs() / (dot(a, a) * dot(b, b)).sqrt()
}

#[cfg(test)]
mod tests {
    use super::{Curve, sampled};

    #[test]
    fn one_pass_gives_the_values_of_the_formula() {
        for text in [
            "shake",
            "shake(swings=1, decay=0, seed=0)",
            "shake(swings=100, decay=50, seed=2047)",
        ] {
            let shake: Curve = text.parse().unwrap();
            let values = sampled(&shake.0.values, 400);
            assert_eq!(values.len(), 399);
            for (step, value) in (1..).zip(values) {
                let t = f64::from(step) / 400.0;
                assert!(
                    (value - shake.value(t)).abs() < 1e-12,
                    "{text} at {t}: {value}"
                );
            }
        }
    }
}
