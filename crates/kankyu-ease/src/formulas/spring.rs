#[inline]
pub fn swinging_spring(t: Real, settle_seconds: Real, decay: Real, frequency: Real, velocity: Real) -> Real {
    if t <= 0.0 {
        return 0.0;
    }
    if t >= 1.0 {
        return 1.0;
    }
    let time = t * settle_seconds;
    let angle = frequency * time;
    let lag = (decay - velocity) / frequency;
    let swing = angle.cos() + lag * angle.sin();
    1.0 - swing * (-decay * time).exp()
}

#[inline]
pub fn critical_spring(t: Real, settle_seconds: Real, decay: Real, velocity: Real) -> Real {
    if t <= 0.0 {
        return 0.0;
    }
    if t >= 1.0 {
        return 1.0;
    }
    let time = t * settle_seconds;
    let gap = 1.0 + (decay - velocity) * time;
    1.0 - gap * (-decay * time).exp()
}

#[inline]
pub fn nearly_critical_spring(t: Real, settle_seconds: Real, decay: Real, spread: Real, velocity: Real) -> Real {
    if t <= 0.0 {
        return 0.0;
    }
    if t >= 1.0 {
        return 1.0;
    }
    let time = t * settle_seconds;
    /// So near critical damping, tanh keeps the digits
    /// that two exponentials would cancel.
    let ramp = (spread * time).tanh();
    let lag = ramp / (spread * (1.0 + ramp));
    let gap = 1.0 + (decay - velocity) * lag;
    1.0 - gap * (-decay * time).exp()
}

#[inline]
pub fn creeping_spring(t: Real, settle_seconds: Real, slow_decay: Real, fast_decay: Real, velocity: Real) -> Real {
    if t <= 0.0 {
        return 0.0;
    }
    if t >= 1.0 {
        return 1.0;
    }
    let time = t * settle_seconds;
    let slow = (-slow_decay * time).exp();
    let fast = (-fast_decay * time).exp();
    let spread = fast_decay - slow_decay;
    let share = (slow_decay - velocity) / spread;
    1.0 - slow - share * (slow - fast)
}
