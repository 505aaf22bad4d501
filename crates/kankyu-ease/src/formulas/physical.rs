#[inline]
pub fn physical_spring(t: Real, stiffness: Real, damping: Real, mass: Real, velocity: Real, seconds: Real) -> Real {
    if t <= 0.0 {
        return 0.0;
    }
    if t >= 1.0 {
        return 1.0;
    }
    /// Give it enough seconds to settle, or it jumps at the end.
    let time = t * seconds;
    let decay = damping / (2.0 * mass);
    let excess = stiffness / mass - decay * decay;
    let spread = excess.abs().sqrt();
    if excess > 0.0 {
        /// It swings about the target.
        let angle = spread * time;
        let lag = (decay - velocity) / spread;
        let swing = angle.cos() + lag * angle.sin();
        return 1.0 - swing * (-decay * time).exp();
    }
    /// It creeps. Unlike cosh and sinh, tanh cannot overflow.
    let mut reach = time;
    if spread > 0.0 {
        let ramp = (spread * time).min(20.0).tanh();
        reach = ramp / (spread * (1.0 + ramp));
    }
    let slow = stiffness / (mass * (decay + spread));
    let gap = 1.0 + (slow - velocity) * reach;
    1.0 - gap * (-slow * time).exp()
}
