//! Which formulas step a spring, and with what constants.
//!
//! This module serves the other Kankyu crates, and is not part of the stable interface.

use core::f64::consts::LN_2;

use crate::const_maths::sqrt;
use crate::formulas::f64::follow as formulas;

/// Each has its own sequence of the formulas in `formulas/follow.rs`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Regime {
    Swinging,
    Critical,
    Creeping,
    SmoothDamp,
}

/// The constants of those formulas, for a mass of 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rates {
    pub regime: Regime,
    pub stiffness: f64,
    /// The rate at which the slowest part dies away.
    pub decay: f64,
    /// The rate at which the fastest part does.
    pub drag: f64,
    /// Half the distance between the two roots: the angular frequency if it swings.
    pub spread: f64,
}

/// `dt` as a finite time that does not run backwards.
#[inline]
pub fn frame_seconds(dt: f64) -> f64 {
    if dt > 0.0 { dt.min(1e12) } else { 0.0 }
}

/// Where damping with a top speed is after `dt` seconds.
#[inline]
pub fn limited_damp(position: f64, target: f64, half_life: f64, max_speed: f64, dt: f64) -> f64 {
    let max_gap = max_speed * half_life / LN_2;
    let unlimited = formulas::slowing_position(position, target, half_life, max_speed, max_gap, dt);
    formulas::limited_position(position, unlimited, max_speed, dt)
}

impl Rates {
    pub const fn spring(stiffness: f64, damping: f64) -> Self {
        let decay = damping / 2.0;
        let excess = stiffness - decay * decay;
        let spread = sqrt(excess.abs());
        // What rounding leaves of a critical spring's excess is no swing.
        let (regime, decay, drag) = if excess.abs() <= 1e-14 * stiffness {
            (Regime::Critical, decay, decay)
        } else if excess > 0.0 {
            (Regime::Swinging, decay, decay)
        } else {
            (
                Regime::Creeping,
                stiffness / (decay + spread),
                decay + spread,
            )
        };
        Self {
            regime,
            stiffness,
            decay,
            drag,
            spread,
        }
    }

    pub const fn smooth_damp(smooth_time: f64) -> Self {
        let decay = 2.0 / smooth_time;
        Self {
            regime: Regime::SmoothDamp,
            ..Self::spring(decay * decay, 2.0 * decay)
        }
    }

    /// How long after a target of steady speed it passes each point.
    pub const fn lag_seconds(self) -> f64 {
        (self.decay + self.drag) / self.stiffness
    }

    /// A frame of `dt` seconds: from a position, a velocity and a target to the next position and
    /// velocity. Stopping `SmoothDamp` at its target is left to the caller.
    #[inline]
    pub fn frame(self, dt: f64) -> impl Fn(f64, f64, f64) -> (f64, f64) {
        let Self {
            regime,
            stiffness,
            decay,
            drag,
            spread,
        } = self;
        let dt = frame_seconds(dt);
        let fade = match regime {
            Regime::SmoothDamp => formulas::smooth_damp_fade(decay, dt),
            _ => formulas::spring_fade(decay, dt),
        };
        let (kept, reach) = match regime {
            Regime::Swinging => (
                formulas::swinging_kept(fade, spread, dt),
                formulas::swinging_reach(fade, spread, dt),
            ),
            Regime::Creeping => (fade, formulas::creeping_reach(fade, spread, dt)),
            Regime::Critical | Regime::SmoothDamp => (fade, formulas::critical_reach(fade, dt)),
        };
        move |position, velocity, target| {
            (
                formulas::next_position(position, velocity, target, decay, kept, reach),
                formulas::next_velocity(position, velocity, target, stiffness, drag, kept, reach),
            )
        }
    }
}
