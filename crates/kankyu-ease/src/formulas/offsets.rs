#[inline]
pub fn arc(t: Real) -> Real {
    let t = t.clamp(0.0, 1.0);
    4.0 * t * (1.0 - t)
}

#[inline]
pub fn pulse(t: Real) -> Real {
    let t = t.clamp(0.0, 1.0);
    0.5 - 0.5 * (2.0 * PI * t).cos()
}

#[inline]
pub fn punch(t: Real, swings: Real, decay: Real) -> Real {
    if t <= 0.0 {
        return 0.0;
    }
    if t >= 1.0 {
        return 0.0;
    }
    let rate = PI * swings;
    let lean = decay / rate;
    /// The first swing is scaled to peak at exactly 1.
    let crest = (1.0 / (1.0 + lean * lean).sqrt()).asin();
    let gain = (lean * crest).exp() / crest.sin();
    gain * (rate * t).sin() * (-decay * t).exp()
}

/// Shuffles 0 to 2047. Each step is exact in a 32-bit float.
#[inline]
pub fn scramble(state: Real) -> Real {
    let mixed = state * (2.0 * state + 1367.0) + 1013.0;
    mixed - 2048.0 * (mixed / 2048.0).floor()
}

#[inline]
pub fn shake(t: Real, swings: u32, decay: Real, seed: Real) -> Real {
    if t <= 0.0 {
        return 0.0;
    }
    if t >= 1.0 {
        return 0.0;
    }
    /// Each swing takes a random time. The way home takes 1.
    let mut state = seed;
    let mut total = 1.0;
    for _ in 0..swings {
        state = scramble(state);
        total += 0.375 + state / 1024.0;
    }
    /// An odd seed goes up first, and an even one down.
    let mut side = 2.0 * seed - 4.0 * (seed / 2.0).floor() - 1.0;
    let mut reach = side;
    let mut height = 0.0;
    let mut began = 0.0;
    let time = t * total;
    state = seed;
    /// Ease from turn to turn. The first is the farthest.
    for _ in 0..swings {
        state = scramble(state);
        let span = 0.375 + state / 1024.0;
        if time < began + span {
            let u = (time - began) / span;
            return height + (reach - height) * u * u * (3.0 - 2.0 * u);
        }
        height = reach;
        began += span;
        side = -side;
        let size = 1.0 - scramble(2047.0 - state) / 3072.0;
        reach = side * size * (-decay * began / total).exp();
    }
    let left = total - time;
    height * left * left * (3.0 - 2.0 * left)
}
