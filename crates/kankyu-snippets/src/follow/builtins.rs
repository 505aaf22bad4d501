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
    let builtin = |engine, language, difference, template: &str, values: [f64; 2]| {
        let expr_printer = Options::new(language).expr_printer();
        let [first, second] = values.map(|value| expr_printer.number(rounded(value, 6)));
        Builtin {
            engine,
            language,
            call: expr_printer.fill(template, &[("first", &first), ("second", &second)]),
            difference,
        }
    };
    let lag_seconds = follower.facts().lag_seconds;
    let unity = |difference| {
        let call = "position = Mathf.SmoothDamp(position, target, ref velocity, {first});";
        builtin(
            "Unity",
            Language::CSharp,
            difference,
            call,
            [lag_seconds, 0.0],
        )
    };
    let Some(rates) = follower.rates() else {
        let speed = [1.0 / lag_seconds, 0.0];
        let bevy = "position.smooth_nudge(&target, {first}, time.delta_secs());";
        let unreal = "Position = FMath::FInterpTo(Position, Target, DeltaTime, {first});";
        return vec![
            builtin("Bevy", Language::Rust, Difference::Same, bevy, speed),
            builtin(
                "Unreal",
                Language::Cpp,
                Difference::DependsOnFrameRate,
                unreal,
                speed,
            ),
        ];
    };
    if rates.regime == Regime::SmoothDamp {
        return vec![unity(Difference::FailsWhenPaused)];
    }
    // It takes the target's own velocity, the undamped frequency in hertz, and the damping ratio.
    // The first four arguments must have one type, so the 0 is made from the velocity.
    let call = "FMath::SpringDamper(Position, Velocity, Target, Velocity * 0, DeltaTime, {first}, {second});";
    let natural = rates.stiffness.sqrt();
    let values = [natural / TAU, lag_seconds * natural / 2.0];
    let mut calls = vec![builtin(
        "Unreal",
        Language::Cpp,
        Difference::Approximate,
        call,
        values,
    )];
    if rates.regime == Regime::Critical {
        calls.push(unity(Difference::StopsAtTarget));
    }
    calls
}
