#[inline]
pub fn open_expo_in(t: Real) -> Real {
    let t = t.clamp(0.0, 1.0);
    /// As in the engine, it starts just above 0.
    let exponent = 10.0 * t - 10.0;
    exponent.exp2()
}

#[inline]
pub fn lowered_expo_in(t: Real) -> Real {
    if t <= 0.0 {
        return 0.0;
    }
    /// As in the engine, it ends at 0.999.
    let growth = (10.0 * t.min(1.0) - 10.0).exp2();
    growth - 0.001
}

#[inline]
pub fn raised_expo_out(t: Real) -> Real {
    if t >= 1.0 {
        return 1.0;
    }
    1.001 * (1.0 - (-10.0 * t.max(0.0)).exp2())
}

#[inline]
pub fn nudged_expo_in_out(t: Real) -> Real {
    if t <= 0.0 {
        return 0.0;
    }
    if t >= 1.0 {
        return 1.0;
    }
    if t < 0.5 {
        (20.0 * t - 10.0).exp2() / 2.0 - 0.0005
    } else {
        1.0005 * (1.0 - (10.0 - 20.0 * t).exp2() / 2.0)
    }
}

#[inline]
pub fn nudged_expo_out_in(t: Real) -> Real {
    if t < 0.5 {
        raised_expo_out(2.0 * t) / 2.0
    } else {
        0.5 + lowered_expo_in(2.0 * t - 1.0) / 2.0
    }
}

#[inline]
pub fn blended_expo_in(t: Real) -> Real {
    let t = t.clamp(0.0, 1.0);
    /// A blend that starts at exactly 0.
    let cube = t * t * t;
    t * (10.0 * t - 10.0).exp2() + (1.0 - t) * cube * cube
}

#[inline]
pub fn pinned_expo_in(t: Real) -> Real {
    if t >= 1.0 {
        return 1.0;
    }
    if t <= 0.0 {
        return 0.0;
    }
    (10.0 * t - 10.0).exp2() - 0.001
}

#[inline]
pub fn pinned_expo_out_in(t: Real) -> Real {
    if t < 0.5 {
        raised_expo_out(2.0 * t) / 2.0
    } else {
        0.5 + pinned_expo_in(2.0 * t - 1.0) / 2.0
    }
}

#[inline]
pub fn sunken_expo_in(t: Real) -> Real {
    let t = t.clamp(0.0, 1.0);
    /// As in the engine, it starts just below 0 and ends at 0.999.
    let growth = (10.0 * t - 10.0).exp2();
    growth - 0.001
}
