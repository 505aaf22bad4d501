//! A curve to be matched, and the search for a candidate's parameters.

use super::descent::descend;
use super::nearness::Match;
use super::swings::springs_like;
use crate::curve::Curve;
use crate::curve::families::{bounce::BOUNCE, elastic::ELASTIC, offsets::PUNCH};
use crate::curve::parameter::{Parameter, ParameterKind};
use crate::curve::presets::is_preset;
use crate::curve::shake::shakes_like;
use crate::number::rounded;

/// A prime, so that the samples do not fall in step with a curve's swings or steps.
const SAMPLES: u32 = 47;

pub(crate) struct Target<'a> {
    curve: &'a Curve,
    samples: Vec<(f64, f64)>,
}

impl<'a> Target<'a> {
    pub fn of(curve: &'a Curve) -> Self {
        // A little closer together at the ends, where curves are steepest.
        let time = |step| {
            let u = f64::from(step) / f64::from(SAMPLES);
            u * (0.4 + u * (1.8 - 1.2 * u))
        };
        let times = (0..SAMPLES).map(time).chain([1.0]);
        Self {
            curve,
            samples: times.map(|t| (t, curve.value(t))).collect(),
        }
    }

    fn misses(&self, curve: &Curve) -> Vec<f64> {
        self.samples
            .iter()
            .map(|&(t, value)| curve.value(t) - value)
            .collect()
    }

    /// The curve with its largest error at the samples.
    pub fn roughly(&self, curve: Curve) -> Match {
        let error = self
            .misses(&curve)
            .iter()
            .fold(0.0, |most: f64, miss| most.max(miss.abs()));
        Match { curve, error }
    }

    /// The curve with its largest error anywhere.
    pub fn exactly(&self, curve: Curve) -> Match {
        let error = self.curve.gap(&curve);
        Match { curve, error }
    }

    pub fn fit(&self, candidate: &Curve) -> Match {
        self.finish(self.fit_roughly(candidate).curve)
    }

    /// The fit, if it is this close.
    pub fn fit_within(&self, candidate: &Curve, tolerance: f64) -> Option<Match> {
        let rough = Some(self.fit_roughly(candidate)).filter(|rough| rough.error < tolerance)?;
        Some(self.finish(rough.curve)).filter(|found| found.error < tolerance)
    }

    /// Tries many settings across the sliders' spans, and descends from the best few.
    pub fn fit_roughly(&self, candidate: &Curve) -> Match {
        let (free, mut best) = (free(candidate), self.roughly(candidate.clone()));
        if free.is_empty() {
            return best;
        }
        // The target's own parameters are a good guess for those of the same name.
        let borrowed = |(p, own): (&Parameter, f64)| self.curve.get(p.name).unwrap_or(own);
        let guess = candidate.with_values(candidate.parameters().map(borrowed).collect());
        if let Ok(same) = guess.clone().map(|guess| self.roughly(guess))
            && same.error < 1e-9
        {
            return same;
        }
        let swings = [&ELASTIC, &BOUNCE, &PUNCH].map(|family| candidate.stands_for(family));
        let tries = match free.len() {
            _ if candidate.is_steps() || candidate.is_spring() => 240,
            1 => 16,
            _ if swings.contains(&true) => 64,
            _ => 24,
        };
        let scattered = (1..=tries).filter_map(|index| scatter(candidate, &free, index));
        let scored = |curve: Curve| {
            (
                self.misses(&curve).iter().map(|miss| miss * miss).sum(),
                curve,
            )
        };
        let mut starts: Vec<(f64, Curve)> = scattered
            .chain(guess)
            .chain(springs_like(self.curve, candidate))
            .chain(shakes_like(self.curve, candidate))
            .chain([candidate.clone()])
            .map(scored)
            .collect();
        for _ in 0..if candidate.is_spring() {
            8
        } else {
            free.len().min(3)
        } {
            let nearest = (0..starts.len()).min_by(|&a, &b| starts[a].0.total_cmp(&starts[b].0));
            let Some(index) = nearest.filter(|_| best.error > 1e-7) else {
                break;
            };
            let found = self.roughly(descend(starts.swap_remove(index).1, &free, &|curve| {
                self.misses(curve)
            }));
            if found.error < best.error {
                best = found;
            }
        }
        // Descent cannot change a count or a word, so each of their values gets its own.
        for (_, parameter) in free.iter().filter(|(_, p)| p.kind != ParameterKind::Number) {
            let start = best.curve.clone();
            let most = if parameter.name == "swings" { 16 } else { 8 };
            for value in parameter.usual.0 as u32..=(parameter.usual.1 as u32).min(most) {
                let other = start
                    .with(parameter.name, value.into())
                    .ok()
                    .filter(|_| best.error > 1e-7);
                let found = other
                    .map(|other| self.roughly(descend(other, &free, &|curve| self.misses(curve))));
                best = found
                    .filter(|found| found.error < best.error)
                    .unwrap_or(best);
            }
        }
        best
    }

    /// Trades mean error for largest error, drops needless digits, and measures the result.
    pub fn finish(&self, curve: Curve) -> Match {
        let (free, preset) = (free(&curve), is_preset(&curve));
        let mut best = self.roughly(curve);
        if !preset {
            let scale = best.error;
            let peaks = |curve: &Curve| {
                self.misses(curve)
                    .iter()
                    .map(|miss| miss * (miss / scale) * (miss / scale))
                    .collect()
            };
            let flatter =
                (scale > 1e-4).then(|| self.roughly(descend(best.curve.clone(), &free, &peaks)));
            best = flatter
                .filter(|flatter| flatter.error < scale)
                .unwrap_or(best);
            let allowed = best.error * 1.01 + 4e-7;
            for (index, parameter) in free {
                let value = best.curve.0.values[index];
                let short = (1..10).map(|digits| rounded(value, digits));
                let options = [parameter.default, 1.0, 0.0].into_iter().chain(short);
                let curves =
                    options.filter_map(|value| best.curve.with(parameter.name, value).ok());
                if let Some(tidier) = curves
                    .map(|curve| self.roughly(curve))
                    .find(|tidier| tidier.error <= allowed)
                {
                    best = tidier;
                }
            }
        }
        self.exactly(best.curve)
    }
}

/// The parameters worth fitting, with their indices. Over its own settling time a spring's shape
/// has only two degrees of freedom.
pub(super) fn free(curve: &Curve) -> Vec<(usize, &'static Parameter)> {
    let parameters = curve
        .parameters()
        .map(|(parameter, _)| parameter)
        .enumerate();
    parameters
        .filter(|(_, p)| !["stiffness", "mass", "duration"].contains(&p.name))
        .collect()
}

/// The fractional part of a metallic mean, of which the golden ratio is the first. The multiples
/// of each spread evenly from 0 to 1.
fn stride(dimension: usize) -> f64 {
    let order = (dimension + 1) as f64;
    ((order * order + 4.0).sqrt() - order) / 2.0
}

fn scatter(curve: &Curve, free: &[(usize, &Parameter)], index: u32) -> Option<Curve> {
    let mut values = curve.0.values.clone();
    for (dimension, &(at, parameter)) in free.iter().enumerate() {
        let share = (f64::from(index) * stride(dimension)).fract();
        let (low, high) = parameter.usual;
        values[at] = match parameter.kind {
            // A positive parameter scales something, so it is spread by ratio.
            ParameterKind::Number if low > 0.0 => low * (high / low).powf(share),
            ParameterKind::Number => low + share * (high - low),
            _ => (low + share * (high - low + 1.0)).floor(),
        };
    }
    curve.with_values(values).ok()
}

#[cfg(test)]
mod tests {
    use std::f64::consts::PI;

    use super::*;
    use crate::curve::family::Family;
    use crate::curve::shape::{Formula, Shape};
    use kankyu_ease::Direction;

    const fn height(name: &'static str) -> Parameter {
        Parameter::number(name, 0.0, (-1.0, 1.0), (-0.2, 0.2), "A harmonic's height.")
    }

    /// Each harmonic's angular frequency and height.
    fn harmonics(heights: &[f64]) -> impl Iterator<Item = (f64, &f64)> {
        (1..).map(|order| f64::from(order) * PI).zip(heights)
    }

    /// A straight line with five harmonics on it.
    static RIPPLE: Family = Family::single("ripple", "Ripple", |_, heights| {
        let formula = Formula {
            name: "ripple",
            value: |t, heights| harmonics(heights).fold(t, |sum, (w, h)| sum + h * (w * t).sin()),
        };
        let velocity = |t: f64, heights: &[f64]| {
            harmonics(heights).fold(1.0, |sum, (w, h)| sum + h * w * (w * t).cos())
        };
        Ok(Shape::new(formula, velocity, heights))
    })
    .tuned_by(&[
        height("a"),
        height("b"),
        height("c"),
        height("d"),
        height("e"),
    ]);

    #[test]
    fn five_parameters_are_recovered_from_the_shape() {
        let mut random = fastrand::Rng::with_seed(5);
        for _ in 0..10 {
            let heights: Vec<f64> = (0..5).map(|_| 0.4 * random.f64() - 0.2).collect();
            let secret = Curve::new(&RIPPLE, Direction::In, heights.clone()).unwrap();
            let stops = (0..=1000).map(|step| secret.value(f64::from(step) / 1000.0).to_string());
            let text = format!("linear({})", stops.collect::<Vec<_>>().join(","));
            let shape: Curve = text.parse().unwrap();
            let found = Target::of(&shape).fit(&Curve::untuned(&RIPPLE, Direction::In));
            for ((parameter, value), height) in found.curve.parameters().zip(heights) {
                let name = parameter.name;
                assert!(
                    (value - height).abs() < 1e-4,
                    "{name}: {value}, not {height}"
                );
            }
        }
    }

    #[test]
    fn the_search_spreads_over_every_parameter() {
        let curve = Curve::untuned(&RIPPLE, Direction::In);
        let starts: Vec<Curve> = (1..=24)
            .filter_map(|index| scatter(&curve, &free(&curve), index))
            .collect();
        for (parameter, _) in curve.parameters() {
            let values = || starts.iter().filter_map(|start| start.get(parameter.name));
            let spreads = values().any(|value| value < -0.15) && values().any(|value| value > 0.15);
            assert!(spreads, "{}", parameter.name);
        }
    }
}
