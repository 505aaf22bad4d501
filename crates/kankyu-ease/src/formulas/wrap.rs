#[inline]
pub fn mirror(t: Real, base: impl Fn(Real) -> Real) -> Real {
    1.0 - base(1.0 - t)
}

#[inline]
pub fn base_first(t: Real, base: impl Fn(Real) -> Real) -> Real {
    if t < 0.5 {
        base(2.0 * t) / 2.0
    } else {
        1.0 - base(2.0 - 2.0 * t) / 2.0
    }
}

#[inline]
pub fn base_last(t: Real, base: impl Fn(Real) -> Real) -> Real {
    if t < 0.5 {
        return 0.5 - base(1.0 - 2.0 * t) / 2.0;
    }
    0.5 + base(2.0 * t - 1.0) / 2.0
}
