#[inline]
pub fn elastic_out(t: Real, amplitude: Real, period: Real, decay: Real) -> Real {
    if t <= 0.0 {
        return 0.0;
    }
    if t >= 1.0 {
        return 1.0;
    }
    /// This phase makes the wave start at 0.
    let phase = (1.0 / amplitude).asin();
    let wave = (2.0 * PI * t / period - phase).sin();
    let envelope = (-decay * t).exp2();
    1.0 + amplitude * envelope * wave
}

#[inline]
pub fn exact_elastic_out(t: Real, amplitude: Real, period: Real, decay: Real) -> Real {
    if t <= 0.0 {
        return 0.0;
    }
    if t >= 1.0 {
        return 1.0;
    }
    /// This phase makes the wave start at 0.
    let phase = (1.0 / amplitude).asin();
    let wave = (2.0 * PI * t / period - phase).sin();
    /// The envelope is lowered to reach 0 at the end.
    let rest = (-decay).exp2();
    let fade = (-decay * t).exp2() - rest;
    1.0 + amplitude * wave * fade / (1.0 - rest)
}
