// One frame of following. A spring's frame is a sequence of these: each parameter is a constant, a
// part of the state, or the result of an earlier formula.

#[inline]
pub fn damp_position(position: Real, target: Real, half_life: Real, dt: Real) -> Real {
    /// The gap halves in each half-life, at any frame rate.
    let share = 1.0 - (-dt / half_life).exp2();
    position + (target - position) * share
}

/// Exact for any dt, so the frame rate does not matter.
#[inline]
pub fn spring_fade(decay: Real, dt: Real) -> Real {
    (-decay * dt).exp()
}

#[inline]
pub fn smooth_damp_fade(decay: Real, dt: Real) -> Real {
    /// A cubic stands in for exp(x), as in Unity.
    let x = decay * dt;
    let growth = x * (1.0 + x * (0.48 + 0.235 * x));
    1.0 / (1.0 + growth)
}

#[inline]
pub fn swinging_kept(fade: Real, frequency: Real, dt: Real) -> Real {
    let angle = frequency * dt;
    fade * angle.cos()
}

#[inline]
pub fn swinging_reach(fade: Real, frequency: Real, dt: Real) -> Real {
    let angle = frequency * dt;
    fade * angle.sin() / frequency
}

#[inline]
pub fn critical_reach(kept: Real, dt: Real) -> Real {
    kept * dt
}

#[inline]
pub fn creeping_reach(kept: Real, spread: Real, dt: Real) -> Real {
    /// Unlike sinh, tanh cannot overflow in a long frame.
    let ramp = (spread * dt).min(20.0).tanh();
    kept * ramp / (spread * (1.0 + ramp))
}

#[inline]
pub fn next_position(position: Real, velocity: Real, target: Real, decay: Real, kept: Real, reach: Real) -> Real {
    let gap = target - position;
    let drift = velocity - decay * gap;
    position + (gap * (1.0 - kept) + drift * reach)
}

#[inline]
pub fn next_velocity(position: Real, velocity: Real, target: Real, stiffness: Real, drag: Real, kept: Real, reach: Real) -> Real {
    let gap = target - position;
    let pull = stiffness * gap - velocity * drag;
    velocity * kept + pull * reach
}

/// The same angle as the target, the shortest way round.
#[inline]
pub fn nearest_angle(position: Real, target: Real, wrap: Real) -> Real {
    let turns = (position - target) / wrap;
    target + wrap * (turns + 0.5).floor()
}

/// Aiming no farther ahead than this limits its speed.
#[inline]
pub fn limited_aim(position: Real, target: Real, max_gap: Real) -> Real {
    position + (target - position).clamp(-max_gap, max_gap)
}

/// It holds its top speed until the last of the gap.
#[inline]
pub fn slowing_position(position: Real, target: Real, half_life: Real, max_speed: Real, max_gap: Real, dt: Real) -> Real {
    let gap = target - position;
    let last_gap = gap.clamp(-max_gap, max_gap);
    let slowing = (dt - (gap - last_gap).abs() / max_speed).max(0.0);
    target - last_gap * (-slowing / half_life).exp2()
}

/// No frame goes farther than the top speed allows.
#[inline]
pub fn limited_position(position: Real, unlimited: Real, max_speed: Real, dt: Real) -> Real {
    let stride = max_speed * dt;
    let travel = unlimited - position;
    position + travel.max(-stride).min(stride)
}

#[inline]
pub fn limited_velocity(pulled: Real, max_speed: Real) -> Real {
    pulled.clamp(-max_speed, max_speed)
}
