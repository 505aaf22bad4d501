#[inline]
pub fn back_in(t: Real, overshoot: Real) -> Real {
    let t = t.clamp(0.0, 1.0);
    t * t * (t + overshoot * (t - 1.0))
}

#[inline]
pub fn back_out(t: Real, overshoot: Real) -> Real {
    let t = t.clamp(0.0, 1.0);
    let u = 1.0 - t;
    1.0 + u * u * (overshoot * t - u)
}

#[inline]
pub fn back_in_out(t: Real, overshoot: Real) -> Real {
    let t = t.clamp(0.0, 1.0);
    /// Each half is half the size, so it pulls harder.
    let pull = 3.05 * overshoot;
    let rise = 2.0 * pull + 4.0;
    if t < 0.5 {
        t * t * (rise * t - pull)
    } else {
        let u = 1.0 - t;
        1.0 - u * u * (rise * u - pull)
    }
}
