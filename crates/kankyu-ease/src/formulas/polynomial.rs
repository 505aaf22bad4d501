#[inline]
pub fn linear(t: Real) -> Real {
    t.clamp(0.0, 1.0)
}

#[inline]
pub fn smoothstep(t: Real) -> Real {
    let t = t.clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}

#[inline]
pub fn smootherstep(t: Real) -> Real {
    let t = t.clamp(0.0, 1.0);
    t * t * t * (10.0 + t * (6.0 * t - 15.0))
}

#[inline]
pub fn quad_in(t: Real) -> Real {
    let t = t.clamp(0.0, 1.0);
    t * t
}

#[inline]
pub fn quad_out(t: Real) -> Real {
    let u = 1.0 - t.clamp(0.0, 1.0);
    1.0 - u * u
}

#[inline]
pub fn quad_in_out(t: Real) -> Real {
    let t = t.clamp(0.0, 1.0);
    if t < 0.5 {
        2.0 * t * t
    } else {
        let u = 1.0 - t;
        1.0 - 2.0 * u * u
    }
}

#[inline]
pub fn cubic_in(t: Real) -> Real {
    let t = t.clamp(0.0, 1.0);
    t * t * t
}

#[inline]
pub fn cubic_out(t: Real) -> Real {
    let u = 1.0 - t.clamp(0.0, 1.0);
    1.0 - u * u * u
}

#[inline]
pub fn cubic_in_out(t: Real) -> Real {
    let t = t.clamp(0.0, 1.0);
    if t < 0.5 {
        4.0 * t * t * t
    } else {
        let u = 1.0 - t;
        1.0 - 4.0 * u * u * u
    }
}

#[inline]
pub fn quart_in(t: Real) -> Real {
    let t = t.clamp(0.0, 1.0);
    t * t * t * t
}

#[inline]
pub fn quart_out(t: Real) -> Real {
    let u = 1.0 - t.clamp(0.0, 1.0);
    1.0 - u * u * u * u
}

#[inline]
pub fn quart_in_out(t: Real) -> Real {
    let t = t.clamp(0.0, 1.0);
    if t < 0.5 {
        8.0 * t * t * t * t
    } else {
        let u = 1.0 - t;
        1.0 - 8.0 * u * u * u * u
    }
}

#[inline]
pub fn quint_in(t: Real) -> Real {
    let t = t.clamp(0.0, 1.0);
    t * t * t * t * t
}

#[inline]
pub fn quint_out(t: Real) -> Real {
    let u = 1.0 - t.clamp(0.0, 1.0);
    1.0 - u * u * u * u * u
}

#[inline]
pub fn quint_in_out(t: Real) -> Real {
    let t = t.clamp(0.0, 1.0);
    if t < 0.5 {
        16.0 * t * t * t * t * t
    } else {
        let u = 1.0 - t;
        1.0 - 16.0 * u * u * u * u * u
    }
}
