//! A mass on a damped spring, in closed form, over the time that it takes to settle.

use std::f64::consts::{PI, TAU};

use super::Family;
use crate::error::{Error, ErrorKind};
use crate::facts::SETTLED;
use crate::number::rounded;
use crate::parameter::Parameter;
use crate::shape::{Formula, Shape, formula};
use crate::solve::boundary;

/// A spring that takes longer than this is refused.
const MAX_SETTLE_SECONDS: f64 = 100_000.0;

const VELOCITY: Parameter = Parameter::number(
    "velocity",
    0.0,
    (-1000.0, 1000.0),
    (-20.0, 20.0),
    "Its speed at the start, in travels per second.",
);

pub static SPRING: Family = Family::single("spring", "Spring", |_, values| {
    let (stiffness, damping, mass) = (values[0], values[1], values[2]);
    build((stiffness / mass).sqrt(), damping / (2.0 * mass), values[3])
})
.tuned_by(&[
    Parameter::number(
        "stiffness",
        100.0,
        (0.1, 100_000.0),
        (10.0, 600.0),
        "How hard it pulls: stiffer is quicker.",
    ),
    Parameter::number(
        "damping",
        10.0,
        (0.0, 10_000.0),
        (1.0, 60.0),
        "Friction: more of it means less wobble.",
    ),
    Parameter::number(
        "mass",
        1.0,
        (0.01, 1000.0),
        (0.1, 5.0),
        "Heavier is slower and swings for longer.",
    ),
    VELOCITY,
]);

/// The same spring, tuned by how it looks instead of by what it is made of.
pub static TIMED_SPRING: Family = Family::single("spring", "Spring", |_, values| {
    let (frequency, bounce) = (TAU / values[0], values[1]);
    let damping_ratio = if bounce < 0.0 {
        1.0 / (1.0 + bounce)
    } else {
        1.0 - bounce
    };
    build(frequency, frequency * damping_ratio, values[2])
})
.tuned_by(&[
    Parameter::number(
        "duration",
        0.5,
        (0.01, 100.0),
        (0.1, 2.0),
        "About how long it seems to take, in seconds.",
    ),
    Parameter::number(
        "bounce",
        0.3,
        (-0.99, 1.0),
        (0.0, 0.9),
        "0 does not overshoot; near 1 it wobbles on and on.",
    ),
    VELOCITY,
]);

/// The solution of x'' + 2·decay·x' + natural²·x = 0, where x is the share of the travel left.
struct Oscillator {
    natural: f64,
    decay: f64,
    velocity: f64,
}

impl Oscillator {
    /// Half the distance between the two roots: the angular frequency if it swings.
    fn spread(&self) -> f64 {
        ((self.natural - self.decay) * (self.natural + self.decay))
            .abs()
            .sqrt()
    }

    /// The formula for this damping regime and its arguments after the settling time.
    fn regime(&self) -> (Formula, Vec<f64>) {
        let (decay, spread, velocity) = (self.decay, self.spread(), self.velocity);
        let slow = self.natural * self.natural / (decay + spread);
        if spread == 0.0 {
            (
                formula!(spring::critical_spring, 0, 1, 2),
                vec![decay, velocity],
            )
        } else if decay < self.natural {
            (
                formula!(spring::swinging_spring, 0, 1, 2, 3),
                vec![decay, spread, velocity],
            )
        } else if decay < 1.05 * self.natural {
            (
                formula!(spring::nearly_critical_spring, 0, 1, 2, 3),
                vec![slow, spread, velocity],
            )
        } else {
            (
                formula!(spring::creeping_spring, 0, 1, 2, 3),
                vec![slow, decay + spread, velocity],
            )
        }
    }

    /// The motions that start from (1, -decay) and from (0, 1); every other is a sum of these.
    fn modes(&self, seconds: f64) -> (f64, f64) {
        let spread = self.spread();
        let angle = spread * seconds;
        if self.decay < self.natural {
            let envelope = (-self.decay * seconds).exp();
            return (envelope * angle.cos(), envelope * angle.sin() / spread);
        }
        let slow = self.natural * self.natural / (self.decay + spread);
        let even = (-slow * seconds).exp() / (1.0 + angle.tanh());
        (
            even,
            even * if spread == 0.0 {
                seconds
            } else {
                angle.tanh() / spread
            },
        )
    }

    fn remaining(&self, seconds: f64) -> f64 {
        let (even, odd) = self.modes(seconds);
        even + (self.decay - self.velocity) * odd
    }

    /// The coefficient of the second mode in the speed.
    fn pull(&self) -> f64 {
        self.natural * self.natural - self.decay * self.velocity
    }

    fn speed(&self, seconds: f64) -> f64 {
        let (even, odd) = self.modes(seconds);
        self.velocity * even + self.pull() * odd
    }

    /// The time from which it stays within [`SETTLED`] of the target.
    fn settle_seconds(&self) -> f64 {
        let far = |seconds| self.remaining(seconds).abs() > SETTLED;
        // From the last turn that is too far out, it enters the band once and stays.
        let mut last_turn = 0.0;
        let mut horizon = 2.0 * MAX_SETTLE_SECONDS;
        if self.decay < self.natural {
            let frequency = self.spread();
            let half_period = PI / frequency;
            let first = ((-self.velocity * frequency).atan2(self.pull()) / frequency)
                .rem_euclid(half_period);
            let excess = (self.remaining(first).abs() / SETTLED).ln();
            horizon = first;
            if excess > 0.0 {
                last_turn = first + half_period * (excess / (self.decay * half_period)).floor();
                horizon = last_turn + half_period;
            }
        } else if self.velocity > self.decay + self.spread() {
            // Thrown so hard that it passes the target, it turns once.
            let turn = boundary(0.0, 1.0 / self.decay + 40.0 / self.natural, &|s| {
                self.speed(s) > 0.0
            });
            if far(turn) {
                last_turn = turn;
            }
        }
        boundary(last_turn, horizon, &far)
    }
}

fn build(natural: f64, decay: f64, velocity: f64) -> Result<Shape, Error> {
    let oscillator = Oscillator {
        natural,
        decay,
        velocity,
    };
    let exact = if decay > 1e-9 {
        oscillator.settle_seconds()
    } else {
        f64::INFINITY
    };
    if exact > MAX_SETTLE_SECONDS {
        return Err(Error::new(ErrorKind::NeverSettles {
            max_seconds: MAX_SETTLE_SECONDS,
            swings: decay < natural,
        }));
    }
    // Rounded up to a number that reads well in code.
    let seconds = rounded(exact * (1.0 + 5e-6), 6);
    let (formula, constants) = oscillator.regime();
    // The formula takes the leading arguments, and the velocity the last three.
    let arguments = [&[seconds], &constants[..], &[natural, decay, velocity]].concat();
    let mut shape = Shape::new(formula, speed_per_progress, &arguments);
    shape.natural_seconds = Some(seconds);
    Ok(shape)
}

fn speed_per_progress(t: f64, arguments: &[f64]) -> f64 {
    let [seconds, .., natural, decay, velocity] = *arguments else {
        return 0.0;
    };
    seconds
        * Oscillator {
            natural,
            decay,
            velocity,
        }
        .speed(t * seconds)
}
