#[inline]
pub fn power_in(t: Real, exponent: Real) -> Real {
    let t = t.clamp(0.0, 1.0);
    t.powf(exponent)
}

#[inline]
pub fn power_out(t: Real, exponent: Real) -> Real {
    let t = t.clamp(0.0, 1.0);
    1.0 - (1.0 - t).powf(exponent)
}

#[inline]
pub fn power_in_out(t: Real, exponent: Real) -> Real {
    let t = t.clamp(0.0, 1.0);
    if t < 0.5 {
        (2.0 * t).powf(exponent) / 2.0
    } else {
        1.0 - (2.0 - 2.0 * t).powf(exponent) / 2.0
    }
}

#[inline]
pub fn rate_in(t: Real, rate: Real) -> Real {
    let t = t.clamp(0.0, 1.0);
    t.powf(rate)
}

#[inline]
pub fn rate_out(t: Real, rate: Real) -> Real {
    let t = t.clamp(0.0, 1.0);
    t.powf(1.0 / rate)
}

#[inline]
pub fn rate_out_in(t: Real, rate: Real) -> Real {
    let t = t.clamp(0.0, 1.0);
    if t < 0.5 {
        (2.0 * t).powf(1.0 / rate) / 2.0
    } else {
        0.5 + (2.0 * t - 1.0).powf(rate) / 2.0
    }
}
