#[inline]
pub fn bounce_by_arcs(t: Real, bounces: u32, restitution: Real) -> Real {
    /// Time is counted in lengths of the first fall.
    let mut total = 1.0;
    let mut half_arc = 1.0;
    for _ in 0..bounces {
        half_arc *= restitution;
        total += 2.0 * half_arc;
    }
    let t = t.max(0.0) * total;
    if t < 1.0 {
        return t * t;
    }
    let mut contact = 1.0;
    let mut speed = 1.0;
    for _ in 0..bounces {
        speed *= restitution;
        let top = contact + speed;
        let height = 1.0 - speed * speed;
        contact += 2.0 * speed;
        if t < contact {
            return (t - top) * (t - top) + height;
        }
    }
    1.0
}
