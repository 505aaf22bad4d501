#[inline]
pub fn circ_in(t: Real) -> Real {
    let t = t.clamp(0.0, 1.0);
    1.0 - ((1.0 - t) * (1.0 + t)).sqrt()
}

#[inline]
pub fn circ_out(t: Real) -> Real {
    let t = t.clamp(0.0, 1.0);
    (t * (2.0 - t)).sqrt()
}

#[inline]
pub fn circ_in_out(t: Real) -> Real {
    let t = t.clamp(0.0, 1.0);
    let u = (t - 0.5).abs();
    let rise = (u * (1.0 - u)).sqrt();
    if t < 0.5 { 0.5 - rise } else { 0.5 + rise }
}
