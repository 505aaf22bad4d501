#[inline]
pub fn hermite(t: Real, start_slope: Real, end_slope: Real) -> Real {
    let t = t.clamp(0.0, 1.0);
    let u = 1.0 - t;
    let lean = start_slope * u - end_slope * t;
    t * t * (3.0 - 2.0 * t) + t * u * lean
}
