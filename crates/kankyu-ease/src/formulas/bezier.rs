/// The s at which the curve's x, a s^3 + b s^2 + c s, is t.
#[inline]
pub fn solve(t: Real, x1: Real, x2: Real) -> Real {
    let c = 3.0 * x1;
    let b = 3.0 * (x2 - x1) - c;
    let a = 1.0 - c - b;
    let slope_a = 3.0 * a;
    let slope_b = 2.0 * b;
    /// Newton's method, kept between two bounds on s.
    let mut s = t;
    let mut low = 0.0;
    let mut high = 1.0;
    for _ in 0..64 {
        let miss = ((a * s + b) * s + c) * s - t;
        if miss < 0.0 {
            low = s;
        } else if miss > 0.0 {
            high = s;
        } else {
            return s;
        }
        let slope = (slope_a * s + slope_b) * s + c;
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
    let r = 1.0 - s;
    3.0 * r * s * (r * y1 + s * y2) + s * s * s
}

// Right only where x never comes near to standing still, and `steps` is enough for the curve.
#[inline]
pub fn unguarded_bezier(t: Real, x1: Real, y1: Real, x2: Real, y2: Real, steps: u32) -> Real {
    if t <= 0.0 {
        return 0.0;
    }
    if t >= 1.0 {
        return 1.0;
    }
    let c = 3.0 * x1;
    let b = 3.0 * (x2 - x1) - c;
    let a = 1.0 - c - b;
    let slope_a = 3.0 * a;
    let mut s = t;
    /// Halley's method finds the s at which x is t.
    for _ in 0..steps {
        let miss = ((a * s + b) * s + c) * s - t;
        let bend = slope_a * s + b;
        let slope = (bend + b) * s + c;
        s -= miss * slope / (slope * slope - miss * bend);
    }
    let r = 1.0 - s;
    3.0 * r * s * (r * y1 + s * y2) + s * s * s
}

#[inline]
pub fn anticipate(t: Real, x1: Real, y1: Real, x2: Real, y2: Real) -> Real {
    if t >= 1.0 {
        return 1.0;
    }
    /// It pulls back along a Bézier, and lands exponentially.
    if t < 0.5 {
        cubic_bezier(2.0 * t, x1, y1, x2, y2) / 2.0
    } else {
        1.0 - (10.0 - 20.0 * t).exp2() / 2.0
    }
}
