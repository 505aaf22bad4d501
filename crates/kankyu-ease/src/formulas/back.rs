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
    let pull = 1.525 * overshoot;
    if t < 0.5 {
        let u = 2.0 * t;
        u * u * (u + pull * (u - 1.0)) / 2.0
    } else {
        let v = 2.0 - 2.0 * t;
        1.0 - v * v * (v + pull * (v - 1.0)) / 2.0
    }
}
