use super::bezier::solve;

#[inline]
pub fn hermite_keys(t: Real, times: &[Real], values: &[Real], in_slopes: &[Real], out_slopes: &[Real]) -> Real {
    let t = t.clamp(0.0, 1.0);
    for i in 1..times.len() {
        if t < times[i] {
            let span = times[i] - times[i - 1];
            let rise = values[i] - values[i - 1];
            let s = (t - times[i - 1]) / span;
            let r = 1.0 - s;
            let lean = out_slopes[i - 1] * r - in_slopes[i] * s;
            let blend = s * s * (3.0 - 2.0 * s);
            return values[i - 1] + rise * blend + span * s * r * lean;
        }
    }
    values[values.len() - 1]
}

#[inline]
pub fn weighted_keys(t: Real, times: &[Real], values: &[Real], in_slopes: &[Real], out_slopes: &[Real], in_weights: &[Real], out_weights: &[Real]) -> Real {
    let t = t.clamp(0.0, 1.0);
    for i in 1..times.len() {
        if t < times[i] {
            let span = times[i] - times[i - 1];
            let rise = values[i] - values[i - 1];
            let share = (t - times[i - 1]) / span;
            /// A weight is a handle's share of the span's time.
            let s = solve(share, out_weights[i - 1], 1.0 - in_weights[i]);
            let r = 1.0 - s;
            let leave = out_weights[i - 1] * out_slopes[i - 1];
            let arrive = in_weights[i] * in_slopes[i];
            let lean = 3.0 * (leave * r - arrive * s);
            let blend = s * s * (3.0 - 2.0 * s);
            return values[i - 1] + rise * blend + span * s * r * lean;
        }
    }
    values[values.len() - 1]
}
