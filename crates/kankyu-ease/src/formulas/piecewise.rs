#[inline]
pub fn piecewise_linear(t: Real, times: &[Real], values: &[Real]) -> Real {
    let t = t.clamp(0.0, 1.0);
    for i in 1..times.len() {
        if t < times[i] {
            let span = times[i] - times[i - 1];
            let rise = values[i] - values[i - 1];
            let share = (t - times[i - 1]) / span;
            return values[i - 1] + rise * share;
        }
    }
    values[values.len() - 1]
}
