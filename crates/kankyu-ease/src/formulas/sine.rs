#[inline]
pub fn sine_in(t: Real) -> Real {
    let u = 1.0 - t.clamp(0.0, 1.0);
    1.0 - (u * PI / 2.0).sin()
}

#[inline]
pub fn sine_out(t: Real) -> Real {
    let t = t.clamp(0.0, 1.0);
    (t * PI / 2.0).sin()
}

#[inline]
pub fn sine_in_out(t: Real) -> Real {
    let t = t.clamp(0.0, 1.0);
    (1.0 - (t * PI).cos()) / 2.0
}
