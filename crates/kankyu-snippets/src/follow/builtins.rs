//! The followers that engines have built in.

use std::f64::consts::TAU;

use kankyu::follow::{Follower, Regime};
use kankyu::input::rounded;

use crate::languages::Language;
use crate::options::Options;

/// An engine's own call for a follower.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Builtin {
    /// The engine's name for people.
    pub engine: &'static str,
    /// The language of the call.
    pub language: Language,
    /// The statement to run in each frame, with the follower's values in the engine's units.
    pub call: String,
    /// How its motion differs from the follower's.
    pub difference: Difference,
}

/// How a [`Builtin`] differs from the follower that it stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Difference {
    /// It is the same motion.
    Same,
    /// It is the same motion, but before Unity 2022.3.70 and 6000.3.1, a `dt` of 0 while it is on
    /// the target makes its velocity NaN.
    FailsWhenPaused,
    /// It closes `speed * dt` of the gap in each frame, so it is quicker at lower frame rates.
    DependsOnFrameRate,
    /// It approximates the exponential, so it drifts from the exact spring in long frames.
    Approximate,
    /// It approximates the exponential, and stops at the target where the spring would pass it.
    StopsAtTarget,
}

/// The calls that move as `follower` does, or nearly, with the closest first.
pub fn builtins(follower: &Follower) -> Vec<Builtin> {
    let number = |language, value| {
        Options::new(language)
            .expr_printer()
            .number(rounded(value, 6))
    };
    let builtin = |engine, language, call, difference| Builtin {
        engine,
        language,
        call,
        difference,
    };
    let lag_seconds = follower.facts().lag_seconds;
    let unity = |difference| {
        let time = number(Language::CSharp, lag_seconds);
        let call = format!("position = Mathf.SmoothDamp(position, target, ref velocity, {time});");
        builtin("Unity", Language::CSharp, call, difference)
    };
    let unreal = |call, difference| builtin("Unreal", Language::Cpp, call, difference);
    let Some(rates) = follower.rates() else {
        let [rate, speed] = [Language::Rust, Language::Cpp].map(|it| number(it, 1.0 / lag_seconds));
        let nudge = format!("position.smooth_nudge(&target, {rate}, time.delta_secs());");
        let interp = format!("Position = FMath::FInterpTo(Position, Target, DeltaTime, {speed});");
        return vec![
            builtin("Bevy", Language::Rust, nudge, Difference::Same),
            unreal(interp, Difference::DependsOnFrameRate),
        ];
    };
    if rates.regime == Regime::SmoothDamp {
        return vec![unity(Difference::FailsWhenPaused)];
    }
    let natural = rates.stiffness.sqrt();
    let [hertz, ratio] =
        [natural / TAU, lag_seconds * natural / 2.0].map(|it| number(Language::Cpp, it));
    // It takes the target's own velocity, the undamped frequency in hertz, and the damping ratio.
    // The first four arguments must have one type, so the 0 is made from the velocity.
    let call = format!(
        "FMath::SpringDamper(Position, Velocity, Target, Velocity * 0, DeltaTime, {hertz}, {ratio});"
    );
    let mut calls = vec![unreal(call, Difference::Approximate)];
    if rates.regime == Regime::Critical {
        calls.push(unity(Difference::StopsAtTarget));
    }
    calls
}
