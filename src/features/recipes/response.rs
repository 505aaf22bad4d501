//! How a follower answers a target that jumps from 0 to 1, with no wrap or top speed in its way.

use kankyu::follow::Follower;

use crate::draw::plot::Points;

/// Its value this many `seconds` after the jump.
pub fn value(follower: &Follower, seconds: f64) -> f64 {
    let (mut position, mut velocity) = (0.0, 0.0);
    follower
        .plain()
        .step(&mut position, &mut velocity, 1.0, seconds);
    position
}

/// Its values until it settles, at times from 0 to 1.
pub fn outline(follower: &Follower) -> Points {
    let seconds = follower.facts().settle_seconds;
    (0..=48)
        .map(|step| f64::from(step) / 48.0)
        .map(|t| (t, value(follower, t * seconds)))
        .collect()
}
