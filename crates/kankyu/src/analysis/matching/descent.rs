//! Least squares by the Levenberg–Marquardt method, within each parameter's range.

use crate::curve::Curve;
use crate::curve::parameter::{Parameter, ParameterKind};

const MAX_STEPS: u32 = 30;

fn dot(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

/// Lowers the sum of the squared `misses` by changing the `free` parameters that are numbers.
pub(super) fn descend(
    mut curve: Curve,
    free: &[(usize, &Parameter)],
    misses: &dyn Fn(&Curve) -> Vec<f64>,
) -> Curve {
    let (mut now, mut damping) = (misses(&curve), 1e-3);
    for _ in 0..MAX_STEPS {
        let mut columns = Vec::new();
        for &(index, parameter) in free.iter().filter(|(_, p)| p.kind == ParameterKind::Number) {
            let (value, (min, max)) = (curve.0.values[index], parameter.range);
            let nudge = 1e-4 * (value.abs() + 0.1) * if value < max - 0.1 { 1.0 } else { -1.0 };
            let Ok(nudged) = curve.with(parameter.name, value + nudge) else {
                continue;
            };
            let slopes: Vec<f64> = misses(&nudged)
                .iter()
                .zip(&now)
                .map(|(a, b)| (a - b) / nudge)
                .collect();
            // A parameter that presses against its limit stays there.
            let pull = -dot(&slopes, &now);
            if pull < 0.0 && value > min || pull > 0.0 && value < max {
                columns.push((index, parameter.range, slopes));
            }
        }
        let cost = dot(&now, &now);
        let slopes: Vec<&[f64]> = columns.iter().map(|column| &column.2[..]).collect();
        let better = (0..6).find_map(|_| {
            let mut values = curve.0.values.clone();
            for ((index, (min, max), _), step) in columns.iter().zip(step(&slopes, &now, damping)) {
                values[*index] = (values[*index] + step).max(*min).min(*max);
            }
            damping *= 8.0;
            let next = curve.with_values(values).ok()?;
            Some((misses(&next), next)).filter(|(misses, _)| dot(misses, misses) < cost)
        });
        let Some(better) = better else { break };
        (now, curve, damping) = (better.0, better.1, damping / 64.0);
        if !(1e-17..cost * 0.995).contains(&dot(&now, &now)) {
            break;
        }
    }
    curve
}

/// Solves the damped normal equations. They are positive definite, so no pivoting is needed.
fn step(slopes: &[&[f64]], misses: &[f64], damping: f64) -> Vec<f64> {
    let count = slopes.len();
    // Each row has a coefficient for each parameter, and then its right-hand side.
    let mut rows = vec![vec![0.0; count + 1]; count];
    for (i, row) in rows.iter_mut().enumerate() {
        for (j, other) in slopes.iter().enumerate() {
            row[j] = dot(slopes[i], other) * if i == j { 1.0 + damping } else { 1.0 };
        }
        row[count] = -dot(slopes[i], misses);
    }
    for i in 0..count {
        let pivot: Vec<f64> = rows[i].iter().map(|entry| entry / rows[i][i]).collect();
        for row in &mut rows {
            let factor = row[i];
            row.iter_mut()
                .zip(&pivot)
                .for_each(|(entry, by)| *entry -= factor * by);
        }
        rows[i] = pivot;
    }
    rows.iter().map(|row| row[count]).collect()
}
