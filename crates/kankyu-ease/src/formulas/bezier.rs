/// One coordinate of the curve, at its parameter s.
#[inline]
pub fn axis(s: Real, p1: Real, p2: Real) -> Real {
    let r = 1.0 - s;
    3.0 * r * s * (r * p1 + s * p2) + s * s * s
}

/// The parameter s at which the curve's x is t.
#[inline]
pub fn solve(t: Real, x1: Real, x2: Real) -> Real {
    /// x only grows with s, so halving cannot miss.
    let mut s = 0.5;
    let mut stride = 0.25;
    for _ in 0..Real::MANTISSA_DIGITS {
        let x = axis(s, x1, x2);
        if x < t {
            s += stride;
        } else if x > t {
            s -= stride;
        }
        stride /= 2.0;
    }
    s
}

#[inline]
pub fn cubic_bezier(t: Real, x1: Real, y1: Real, x2: Real, y2: Real) -> Real {
    if t <= 0.0 {
        return 0.0;
    }
    if t >= 1.0 {
        return 1.0;
    }
    let s = solve(t, x1, x2);
    axis(s, y1, y2)
}
