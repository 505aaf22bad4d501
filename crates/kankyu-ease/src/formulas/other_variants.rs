#[inline]
pub fn sine_back_in(t: Real) -> Real {
    let t = t.clamp(0.0, 1.0);
    t * t * t - t * (PI * t).sin()
}

#[inline]
pub fn listed_bounce_out(t: Real, contacts: &[Real], depths: &[Real]) -> Real {
    let t = t.clamp(0.0, 1.0);
    if t < contacts[0] {
        let fall = t / contacts[0];
        return fall * fall;
    }
    /// Each bounce is a parabola between two contacts.
    for i in 1..contacts.len() {
        if t < contacts[i] {
            let span = contacts[i] - contacts[i - 1];
            let s = (t - contacts[i - 1]) / span;
            return 1.0 - 4.0 * depths[i] * s * (1.0 - s);
        }
    }
    1.0
}

#[inline]
pub fn bezier_heights(t: Real, p0: Real, p1: Real, p2: Real, p3: Real) -> Real {
    let t = t.clamp(0.0, 1.0);
    let u = 1.0 - t;
    let middle = 3.0 * u * t * (u * p1 + t * p2);
    u * u * u * p0 + middle + t * t * t * p3
}

#[inline]
pub fn half_smootherstep_in(t: Real) -> Real {
    let t = t.clamp(0.0, 1.0);
    t * t * t * (2.5 + t * (0.375 * t - 1.875))
}

#[inline]
pub fn blended_sine_in(t: Real) -> Real {
    let t = t.clamp(0.0, 1.0);
    /// It starts as a sine wave, and ends as a straight line.
    let weight = (1.3 - 2.0 * t).clamp(0.0, 1.0);
    let wave = 0.5 - 0.5 * (PI * t).cos();
    t + weight * (wave - t)
}

#[inline]
pub fn raised_wave(t: Real) -> Real {
    let t = t.clamp(0.0, 1.0);
    0.5 + 0.5 * (2.0 * PI * t).sin()
}

#[inline]
pub fn steps_from_zero(t: Real, count: Real) -> Real {
    if t <= 0.0 {
        return 0.0;
    }
    let level = (t * count).floor() + 1.0;
    level.min(count) / count
}
