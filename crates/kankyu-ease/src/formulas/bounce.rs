#[inline]
pub fn bounce_out(t: Real, bounces: u32, restitution: Real) -> Real {
    if t <= 0.0 {
        return 0.0;
    }
    if t >= 1.0 {
        return 1.0;
    }
    /// Time is counted in lengths of the first fall.
    let mut total = 1.0;
    for _ in 0..bounces {
        total = 1.0 + restitution * (1.0 + total);
    }
    /// Find the current arc and the time from its top.
    let mut time = t * total;
    let mut half_arc = 1.0;
    for _ in 0..bounces {
        if time > half_arc {
            time -= half_arc * (1.0 + restitution);
            half_arc *= restitution;
        }
    }
    1.0 - half_arc * half_arc + time * time
}
