/// A wave that dies away as the time u goes from 0 to 1.
#[inline]
pub fn wobble(u: Real, period: Real, phase: Real) -> Real {
    let wave = (2.0 * PI * u / period + phase).sin();
    (-10.0 * u).exp2() * wave
}

#[inline]
pub fn leading_elastic_in(t: Real, amplitude: Real, period: Real) -> Real {
    if t <= 0.0 {
        return 0.0;
    }
    if t >= 1.0 {
        return 1.0;
    }
    let phase = (1.0 / amplitude).asin();
    amplitude * wobble(1.0 - t, period, phase)
}

#[inline]
pub fn leading_elastic_in_out(t: Real, amplitude: Real, period: Real) -> Real {
    if t <= 0.0 {
        return 0.0;
    }
    if t >= 1.0 {
        return 1.0;
    }
    let phase = (1.0 / amplitude).asin();
    let u = 2.0 * t - 1.0;
    if t < 0.5 {
        amplitude * wobble(-u, period, phase) / 2.0
    } else {
        1.0 + amplitude * wobble(u, period, -phase) / 2.0
    }
}

#[inline]
pub fn leading_elastic_out(t: Real, amplitude: Real, period: Real) -> Real {
    let t = t.clamp(0.0, 1.0);
    let phase = (1.0 / amplitude).asin();
    let wave = (2.0 * PI * t / period + phase).sin();
    /// The envelope is lowered to reach 0 at the end.
    let fade = (10.0 - 10.0 * t).exp2() - 1.0;
    1.0 - amplitude * wave * fade / 1023.0
}

#[inline]
pub fn open_elastic_out(t: Real, period: Real) -> Real {
    let t = t.clamp(0.0, 1.0);
    /// As in the engine, it does not end at exactly 1.
    let wave = (2.0 * PI * t / period).cos();
    1.0 - (-10.0 * t).exp2() * wave
}

#[inline]
pub fn open_scaled_elastic_out(t: Real, overshoot: Real, period: Real) -> Real {
    let t = t.clamp(0.0, 1.0);
    /// A gain above 1 is eased in.
    let ramp = 1.0 + (overshoot - 1.0) * t / 0.4;
    let gain = overshoot.min(ramp.max(1.0));
    1.0 - gain * wobble(t, period, PI / 2.0)
}

#[inline]
pub fn scaled_elastic_out(t: Real, overshoot: Real, period: Real) -> Real {
    if t <= 0.0 {
        return 0.0;
    }
    if t >= 1.0 {
        return 1.0;
    }
    /// A gain above 1 is eased in.
    let ramp = 1.0 + (overshoot - 1.0) * t / 0.4;
    let gain = overshoot.min(ramp.max(1.0));
    1.0 - gain * wobble(t, period, PI / 2.0)
}

#[inline]
pub fn scaled_elastic_in_out(t: Real, overshoot: Real, period: Real) -> Real {
    if t <= 0.0 {
        return 0.0;
    }
    if t >= 1.0 {
        return 1.0;
    }
    /// As in the engine, a gain above 1 falls from 0.4 on,
    /// and does not stop at zero.
    let ramp = (10.0 * t).min(5.0 - 10.0 * t).min(1.0);
    let mut gain = overshoot;
    if gain > 1.0 {
        gain = 1.0 + (gain - 1.0) * ramp;
    }
    let u = (2.0 * t - 1.0).abs();
    let swing = gain * wobble(u, period, PI / 2.0) / 2.0;
    if t < 0.5 { swing } else { 1.0 - swing }
}

#[inline]
pub fn growing_elastic_in(t: Real, growth: Real) -> Real {
    let t = t.clamp(0.0, 1.0);
    let envelope = (growth * t).exp() - 1.0;
    let wave = (2.5 * PI * t).sin();
    wave * envelope / (growth.exp() - 1.0)
}

#[inline]
pub fn squared_elastic_out(t: Real, omega: Real) -> Real {
    let t = t.clamp(0.0, 1.0);
    let angle = omega * t;
    let wave = 2.0 * angle.sin() / omega + angle.cos();
    1.0 - (1.0 - t) * (1.0 - t) * wave
}

#[inline]
pub fn quickening_spring_out(t: Real) -> Real {
    let t = t.clamp(0.0, 1.0);
    let u = 1.0 - t;
    let angle = PI * t * (0.2 + 2.5 * t * t * t);
    (angle.sin() * u.powf(2.2) + t) * (1.0 + 1.2 * u)
}

#[inline]
pub fn leading_elastic_out_in(t: Real, amplitude: Real, period: Real) -> Real {
    if t <= 0.0 {
        return 0.0;
    }
    if t >= 0.5 {
        let rise = leading_elastic_in(2.0 * t - 1.0, amplitude, period);
        return 0.5 + rise / 2.0;
    }
    let phase = (1.0 / amplitude).asin();
    0.5 + amplitude * wobble(2.0 * t, period, -phase) / 2.0
}
