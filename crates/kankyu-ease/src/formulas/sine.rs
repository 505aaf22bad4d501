#[inline]
pub fn sine_in(t: Real) -> Real {
    if t <= 0.0 {
        return 0.0;
    }
    if t >= 1.0 {
        return 1.0;
    }
    let angle = PI / 2.0 * t;
    1.0 - angle.cos()
}

#[inline]
pub fn sine_out(t: Real) -> Real {
    let t = t.clamp(0.0, 1.0);
    (PI / 2.0 * t).sin()
}

#[inline]
pub fn sine_in_out(t: Real) -> Real {
    let t = t.clamp(0.0, 1.0);
    (1.0 - (t * PI).cos()) / 2.0
}
