//! A follower and the usual per-frame lerp, each chasing one target at several frame rates. Places
//! are shares of the stage's size. For a follower of an angle, x is a heading, in turns.

use kankyu::follow::Follower;

use crate::state::flight::{Spot, between};

/// In frames a second.
pub const RATES: [f64; 3] = [30.0, 60.0, 144.0];

/// With no pointer, the target jumps to the second and third of these, and then glides round.
const WAYPOINTS: [Spot; 3] = [(0.22, 0.66), (0.76, 0.3), (0.4, 0.36)];

/// The same as headings. Both long jumps cross 0, where a plain lerp goes the long way round.
const HEADINGS: [Spot; 3] = [(0.86, 0.0), (0.16, 0.0), (0.42, 0.0)];

/// A whole number of frames at every rate.
const LEG_SECONDS: f64 = 1.5;
/// The scripted target repeats after this long.
pub const ROUND_SECONDS: f64 = 4.0 * LEG_SECONDS;

/// How many of the follower's units a share of 1 is: a whole turn, or else the stage's width. That
/// is the power of ten which it crosses in about a second at its top speed.
pub fn units(follower: &Follower) -> f64 {
    let width = |speed: f64| 10_f64.powf(speed.log10().round());
    (follower.wrap().or(follower.max_speed().map(width))).unwrap_or(1.0)
}

fn script(turns: bool) -> [Spot; 3] {
    if turns { HEADINGS } else { WAYPOINTS }
}

fn scripted([start, far, near]: [Spot; 3], seconds: f64) -> Spot {
    match (seconds / LEG_SECONDS + 1e-9) % 4.0 {
        ..1.0 => far,
        ..2.0 => near,
        legs @ ..3.0 => between(near, far, legs - 2.0),
        _ => start,
    }
}

/// A position and a velocity along one axis.
#[derive(Clone, Copy)]
struct Body(f64, f64);

impl Body {
    fn step(&mut self, follower: &Follower, target: f64, seconds: f64) {
        let units = units(follower);
        let (mut position, mut velocity) = (self.0 * units, self.1 * units);
        follower.step(&mut position, &mut velocity, target * units, seconds);
        *self = Self(position / units, velocity / units);
    }
}

pub struct Simulation {
    /// Whether it follows an angle.
    pub turns: bool,
    seconds: f64,
    pub target: Spot,
    /// Along x and y, stepped once for each frame of the screen.
    sprite: [Body; 2],
    /// Along x, at each of the rates.
    followers: [Body; 3],
    pub lerps: [f64; 3],
}

impl Simulation {
    pub fn new(follower: &Follower) -> Self {
        let turns = follower.wrap().is_some();
        let (x, y) = script(turns)[0];
        Self {
            turns,
            seconds: 0.0,
            target: scripted(script(turns), 0.0),
            sprite: [Body(x, 0.0), Body(y, 0.0)],
            followers: [Body(x, 0.0); 3],
            lerps: [x; 3],
        }
    }

    /// `share` is what the lerp closes of its gap in each frame, whatever the rate.
    pub fn advance(
        &mut self,
        follower: &Follower,
        share: f64,
        pointer: Option<Spot>,
        seconds: f64,
    ) {
        for (index, rate) in RATES.into_iter().enumerate() {
            let [first, last] =
                [self.seconds, self.seconds + seconds].map(|time| (time * rate + 1e-6) as u64);
            for frame in first..last {
                // The middle of a frame stands best for a target that moves during it.
                let target = pointer
                    .unwrap_or_else(|| scripted(script(self.turns), (frame as f64 + 0.5) / rate))
                    .0;
                self.followers[index].step(follower, target, 1.0 / rate);
                self.lerps[index] += (target - self.lerps[index]) * share;
            }
        }
        self.seconds += seconds;
        self.target = pointer.unwrap_or_else(|| scripted(script(self.turns), self.seconds));
        self.sprite[0].step(follower, self.target.0, seconds);
        self.sprite[1].step(follower, self.target.1, seconds);
    }

    /// As it is this far through its first round, with no pointer.
    pub fn at(progress: f64, follower: &Follower, share: f64) -> Self {
        let (mut simulation, frames) = (
            Self::new(follower),
            (progress * ROUND_SECONDS * 60.0).ceil(),
        );
        for _ in 0..frames as u32 {
            simulation.advance(follower, share, None, progress * ROUND_SECONDS / frames);
        }
        simulation
    }

    /// How far it is through the target's round, from 0 to 1.
    pub fn progress(&self) -> f64 {
        match self.seconds / ROUND_SECONDS {
            first if first < 1.0 + 1e-9 => first.min(1.0),
            rounds => rounds.fract(),
        }
    }

    pub fn sprite(&self) -> Spot {
        (self.sprite[0].0, self.sprite[1].0)
    }

    pub fn followers(&self) -> [f64; 3] {
        self.followers.map(|body| {
            if self.turns {
                body.0.rem_euclid(1.0)
            } else {
                body.0
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_angle_crosses_zero_at_its_top_speed_while_the_lerp_goes_round() {
        let follower = "damp(wrap=360, max-speed=90)".parse().unwrap();
        let mut simulation = Simulation::new(&follower);
        simulation.advance(&follower, 0.1, None, 1.0);
        for heading in simulation.followers() {
            assert!((heading - (0.86 + 0.25 - 1.0)).abs() < 1e-9, "{heading}");
        }
        assert!((simulation.lerps[0] - 0.16 - 0.7 * 0.9_f64.powi(30)).abs() < 1e-9);
    }

    #[test]
    fn the_follower_agrees_at_every_rate_and_the_lerp_does_not() {
        let follower = "spring".parse().unwrap();
        let mut simulation = Simulation::new(&follower);
        (0..5).for_each(|_| simulation.advance(&follower, 0.02, None, 0.1));
        let share = |x: f64| (x - WAYPOINTS[0].0) / (WAYPOINTS[1].0 - WAYPOINTS[0].0);
        for x in simulation.followers() {
            assert!((share(x) - 1.074591).abs() < 1e-6, "{x}");
        }
        for (x, frames) in simulation.lerps.into_iter().zip([15, 30, 72]) {
            assert!(
                (share(x) - (1.0 - 0.98_f64.powi(frames))).abs() < 1e-9,
                "{x}"
            );
        }
    }
}
