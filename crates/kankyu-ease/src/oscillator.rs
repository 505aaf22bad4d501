//! A mass on a damped spring: which formula it follows, and for how long.
//!
//! This module serves the other Kankyu crates, and is not part of the stable interface.

use core::f64::consts::{PI, TAU};

use crate::const_maths::{atan_of_ratio, exp, exp_m1, ln, round, sin_cos, sqrt};

/// A motion has settled once it stays within this share of the travel from its target.
pub const SETTLED: f64 = 0.001;

/// A spring that takes longer than this is refused.
pub const MAX_SETTLE_SECONDS: f64 = 100_000.0;

/// The solution of x'' + 2·decay·x' + natural²·x = 0, where x is the share of the travel left.
#[derive(Clone, Copy)]
pub struct Oscillator {
    pub natural: f64,
    pub decay: f64,
    pub velocity: f64,
    /// Half the distance between the two roots: the angular frequency if it swings.
    pub spread: f64,
}

/// Each has a formula in `formulas/spring.rs`.
#[derive(Clone, Copy, PartialEq)]
pub enum Regime {
    Swinging,
    Critical,
    NearlyCritical,
    Creeping,
}

/// A formula and its arguments.
#[derive(Clone, Copy, PartialEq)]
pub struct Motion {
    pub regime: Regime,
    pub seconds: f64,
    /// The rate at which the slowest part dies away.
    pub decay: f64,
    /// The frequency, the spread or the fast decay, as the formula has it. Critical has none.
    pub second_rate: f64,
    pub velocity: f64,
}

#[derive(Clone, Copy)]
enum Condition {
    Unsettled,
    Advancing,
}

impl Oscillator {
    pub const fn new(natural: f64, decay: f64, velocity: f64) -> Self {
        let spread = sqrt(((natural - decay) * (natural + decay)).abs());
        Self {
            natural,
            decay,
            velocity,
            spread,
        }
    }

    pub const fn physical(stiffness: f64, damping: f64, mass: f64, velocity: f64) -> Self {
        Self::new(sqrt(stiffness / mass), damping / (2.0 * mass), velocity)
    }

    pub const fn timed(duration: f64, bounce: f64, velocity: f64) -> Self {
        let frequency = TAU / duration;
        let damping_ratio = if bounce < 0.0 {
            1.0 / (1.0 + bounce)
        } else {
            1.0 - bounce
        };
        Self::new(frequency, frequency * damping_ratio, velocity)
    }

    pub const fn swings(&self) -> bool {
        self.decay < self.natural
    }

    /// Nothing if it takes too long to settle.
    pub const fn motion(&self) -> Option<Motion> {
        if self.decay <= 1e-9 {
            return None;
        }
        let seconds = self.settle_seconds();
        if seconds > MAX_SETTLE_SECONDS {
            return None;
        }
        let (regime, decay, second_rate) = if self.spread == 0.0 {
            (Regime::Critical, self.decay, 0.0)
        } else if self.swings() {
            (Regime::Swinging, self.decay, self.spread)
        } else if self.decay < 1.05 * self.natural {
            (Regime::NearlyCritical, self.slow_decay(), self.spread)
        } else {
            (
                Regime::Creeping,
                self.slow_decay(),
                self.decay + self.spread,
            )
        };
        Some(Motion {
            regime,
            seconds: rounded_up(seconds),
            decay,
            second_rate,
            velocity: self.velocity,
        })
    }

    /// In travels per second.
    pub const fn speed(&self, seconds: f64) -> f64 {
        let (even, odd) = self.modes(seconds);
        self.velocity * even + self.pull() * odd
    }

    const fn slow_decay(&self) -> f64 {
        self.natural * self.natural / (self.decay + self.spread)
    }

    /// The motions that start from (1, -decay) and from (0, 1); every other is a sum of these.
    const fn modes(&self, seconds: f64) -> (f64, f64) {
        let angle = self.spread * seconds;
        if self.swings() {
            let (envelope, (sin, cos)) = (exp(-self.decay * seconds), sin_cos(angle));
            return (envelope * cos, envelope * sin / self.spread);
        }
        let slow = exp(-self.slow_decay() * seconds);
        let half_gap = -exp_m1(-2.0 * angle) / 2.0;
        let lag = if self.spread == 0.0 {
            seconds
        } else {
            half_gap / self.spread
        };
        (slow * (1.0 - half_gap), slow * lag)
    }

    const fn remaining(&self, seconds: f64) -> f64 {
        let (even, odd) = self.modes(seconds);
        even + (self.decay - self.velocity) * odd
    }

    /// The coefficient of the second mode in the speed.
    const fn pull(&self) -> f64 {
        self.natural * self.natural - self.decay * self.velocity
    }

    /// The time from which it stays within [`SETTLED`] of the target.
    const fn settle_seconds(&self) -> f64 {
        // From the last turn that is too far out, it enters the band once and stays.
        let mut last_turn = 0.0;
        let mut horizon = 2.0 * MAX_SETTLE_SECONDS;
        if self.swings() {
            let half_period = PI / self.spread;
            let angle = atan_of_ratio(-self.velocity * self.spread, self.pull());
            let first = if angle < 0.0 { angle + PI } else { angle } / self.spread;
            let excess = self.remaining(first).abs() / SETTLED;
            horizon = first;
            if excess > 1.0 {
                let later_turns = (ln(excess) / (self.decay * half_period)) as u64;
                last_turn = first + half_period * later_turns as f64;
                horizon = last_turn + half_period;
            }
        } else if self.velocity > self.decay + self.spread {
            // Thrown so hard that it passes the target, it turns once.
            let late = 1.0 / self.decay + 40.0 / self.natural;
            let turn = self.end_of(Condition::Advancing, 0.0, late);
            if self.is(Condition::Unsettled, turn) {
                last_turn = turn;
            }
        }
        self.end_of(Condition::Unsettled, last_turn, horizon)
    }

    const fn is(&self, condition: Condition, seconds: f64) -> bool {
        match condition {
            Condition::Unsettled => self.remaining(seconds).abs() > SETTLED,
            Condition::Advancing => self.speed(seconds) > 0.0,
        }
    }

    /// Bisects between a time when the condition holds and a later one when it does not.
    const fn end_of(&self, condition: Condition, mut early: f64, mut late: f64) -> f64 {
        let mut halvings = 0;
        while halvings < 60 {
            let middle = (early + late) / 2.0;
            if self.is(condition, middle) {
                early = middle;
            } else {
                late = middle;
            }
            halvings += 1;
        }
        late
    }
}

/// To six digits, so that it reads well in code.
const fn rounded_up(seconds: f64) -> f64 {
    let (raised, mut scale) = (seconds * (1.0 + 5e-6), 1.0);
    while raised * scale < 1e5 && scale < 1e22 {
        scale *= 10.0;
    }
    round(raised * scale) / scale
}
