#[inline]
pub fn steps_jump_end(t: Real, count: Real) -> Real {
    let t = t.clamp(0.0, 1.0);
    (t * count).floor() / count
}

#[inline]
pub fn steps_jump_start(t: Real, count: Real) -> Real {
    let t = t.clamp(0.0, 1.0);
    let level = (t * count).floor() + 1.0;
    level.min(count) / count
}

#[inline]
pub fn steps_jump_none(t: Real, count: Real) -> Real {
    let t = t.clamp(0.0, 1.0);
    let level = (t * count).floor();
    (level / (count - 1.0)).min(1.0)
}

#[inline]
pub fn steps_jump_both(t: Real, count: Real) -> Real {
    let t = t.clamp(0.0, 1.0);
    let level = (t * count).floor() + 1.0;
    level / (count + 1.0)
}
