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
    if t < 0.5 {
        let u = 0.5 - t;
        0.5 - (u * (1.0 - u)).sqrt()
    } else {
        let v = t - 0.5;
        0.5 + (v * (1.0 - v)).sqrt()
    }
}
