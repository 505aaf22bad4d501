/// One coordinate of the curve, at its parameter s.
#[inline]
pub fn axis(s: Real, p1: Real, p2: Real) -> Real {
    let r = 1.0 - s;
    3.0 * r * s * (r * p1 + s * p2) + s * s * s
}

/// The parameter s at which the curve's x is t.
#[inline]
pub fn solve(t: Real, x1: Real, x2: Real) -> Real {
    /// Newton's method, kept between two bounds on s.
    let mut low = 0.0;
    let mut high = 1.0;
    let mut s = t;
    for _ in 0..64 {
        let miss = axis(s, x1, x2) - t;
        if miss < 0.0 {
            low = s;
        } else if miss > 0.0 {
            high = s;
        } else {
            return s;
        }
        let r = 1.0 - s;
        let ends = r * r * x1 + s * s * (1.0 - x2);
        let slope = 3.0 * ends + 6.0 * r * s * (x2 - x1);
        /// Bisect where Newton would leave the bounds.
        if miss.abs() < slope * (high - low) {
            let stride = miss / slope;
            s -= stride;
            /// The error left is lost in rounding.
            if slope + stride * stride <= slope {
                return s;
            }
        } else {
            s = (low + high) / 2.0;
        }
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
