//! CSS `linear()`. Its values are not parameters but stops: time, value, time, value, and so on,
//! with times that never decrease.

use crate::curve::family::Family;
use crate::curve::shape::{Formula, Shape};
use kankyu_ease::formulas::f64::piecewise::piecewise_linear;

pub static PIECEWISE: Family = Family::single("linear", "Linear stops", |_, values| {
    let stops: Vec<(f64, f64)> = values.chunks(2).map(|stop| (stop[0], stop[1])).collect();
    let (times, values): (Vec<f64>, Vec<f64>) = cut_to_unit_time(&stops).into_iter().unzip();
    let mut breaks: Vec<f64> = times
        .iter()
        .copied()
        .filter(|t| 0.0 < *t && *t < 1.0)
        .collect();
    breaks.dedup();
    let formula = Formula {
        name: "piecewise_linear",
        value,
    };
    let returns = values[0] == 0.0 && values[values.len() - 1] == 0.0;
    let shape = Shape::new(formula, velocity, &[times, values].concat()).with_breaks(breaks);
    Ok(shape.between(0.0, if returns { 0.0 } else { 1.0 }))
});

/// The value that CSS gives at `t`, which extends the outer segments past the outer stops.
fn extended(stops: &[(f64, f64)], t: f64) -> f64 {
    let before = stops
        .iter()
        .rposition(|stop| stop.0 <= t)
        .unwrap_or(0)
        .min(stops.len() - 2);
    let ((t0, v0), (t1, v1)) = (stops[before], stops[before + 1]);
    if t0 == t1 || t == t1 {
        v1
    } else {
        v0 + (v1 - v0) * (t - t0) / (t1 - t0)
    }
}

/// The same curve over 0 to 1, with a stop at each end and none outside.
fn cut_to_unit_time(stops: &[(f64, f64)]) -> Vec<(f64, f64)> {
    let mut cut = vec![(0.0, extended(stops, 0.0))];
    cut.extend(stops.iter().filter(|stop| 0.0 < stop.0 && stop.0 <= 1.0));
    if cut[cut.len() - 1].0 < 1.0 {
        cut.push((1.0, extended(stops, 1.0)));
    }
    cut
}

/// The formula walks the stops from the first, so it is given only those from `t` on.
fn value(t: f64, arguments: &[f64]) -> f64 {
    let (times, values) = arguments.split_at(arguments.len() / 2);
    let from = times.partition_point(|time| *time <= t).saturating_sub(1);
    piecewise_linear(t, &times[from..], &values[from..])
}

fn velocity(t: f64, arguments: &[f64]) -> f64 {
    let (times, values) = arguments.split_at(arguments.len() / 2);
    let next = times.partition_point(|&time| time <= t && time < 1.0);
    (values[next] - values[next - 1]) / (times[next] - times[next - 1])
}
