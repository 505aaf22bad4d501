#[inline]
pub fn expo_in(t: Real) -> Real {
    if t <= 0.0 {
        return 0.0;
    }
    if t >= 1.0 {
        return 1.0;
    }
    (10.0 * t - 10.0).exp2()
}

#[inline]
pub fn expo_out(t: Real) -> Real {
    if t <= 0.0 {
        return 0.0;
    }
    if t >= 1.0 {
        return 1.0;
    }
    1.0 - (-10.0 * t).exp2()
}

#[inline]
pub fn expo_in_out(t: Real) -> Real {
    if t <= 0.0 {
        return 0.0;
    }
    if t >= 1.0 {
        return 1.0;
    }
    if t < 0.5 {
        (20.0 * t - 10.0).exp2() / 2.0
    } else {
        1.0 - (10.0 - 20.0 * t).exp2() / 2.0
    }
}

#[inline]
pub fn exact_expo_in(t: Real) -> Real {
    let t = t.clamp(0.0, 1.0);
    /// Rescaled to run from exactly 0 to exactly 1.
    let growth = (10.0 * t).exp2();
    (growth - 1.0) / 1023.0
}

#[inline]
pub fn exact_expo_out(t: Real) -> Real {
    let t = t.clamp(0.0, 1.0);
    /// Rescaled to run from exactly 0 to exactly 1.
    let remaining = (10.0 - 10.0 * t).exp2();
    (1024.0 - remaining) / 1023.0
}
