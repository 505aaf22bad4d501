#[inline]
pub fn base_from_the_middle(t: Real, base: impl Fn(Real) -> Real) -> Real {
    let u = (2.0 * t - 1.0).abs();
    let swing = base(u) / 2.0;
    if t < 0.5 { 0.5 - swing } else { 0.5 + swing }
}
