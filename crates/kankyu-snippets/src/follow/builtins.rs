//! The followers that engines have built in.

use std::f64::consts::TAU;

use kankyu::follow::{Follower, Quantity, Rates, Regime};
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

impl Builtin {
    fn new(engine: &'static str, language: Language, call: String, difference: Difference) -> Self {
        Self {
            engine,
            language,
            call,
            difference,
        }
    }
}

/// The calls that move as `follower` does, or nearly, with the closest first. Engines' angles are in
/// degrees or radians, and only Unity's `SmoothDamp` has a top speed, so there may be none.
pub fn builtins(follower: &Follower) -> Vec<Builtin> {
    let Some(quantity) = Quantity::wrapping_at(follower.wrap()) else {
        return Vec::new();
    };
    let unity = |difference| smooth_damp(follower, quantity, difference);
    match follower.rates() {
        Some(rates) if rates.regime == Regime::SmoothDamp => {
            Vec::from_iter(unity(Difference::FailsWhenPaused))
        }
        _ if follower.max_speed().is_some() => Vec::new(),
        Some(rates) => {
            let unreal = (quantity == Quantity::Position).then(|| spring_damper(rates));
            let unity =
                unity(Difference::StopsAtTarget).filter(|_| rates.regime == Regime::Critical);
            unreal.into_iter().chain(unity).collect()
        }
        None => damping(1.0 / follower.facts().lag_seconds, quantity),
    }
}

fn number(language: Language, value: f64) -> String {
    Options::new(language)
        .expr_printer()
        .number(rounded(value, 6))
}

fn damping(rate: f64, quantity: Quantity) -> Vec<Builtin> {
    use Language::{CSharp, Cpp, GdScript, Rust};
    let [rust, cpp, csharp, gdscript] = [Rust, Cpp, CSharp, GdScript].map(|it| number(it, rate));
    let same = |engine, language, call| Builtin::new(engine, language, call, Difference::Same);
    let bevy = |value| {
        same(
            "Bevy",
            Rust,
            format!("{value}.smooth_nudge(&target, {rust}, time.delta_secs());"),
        )
    };
    let unreal = |value, function| {
        let call = format!("{value} = FMath::{function}({value}, Target, DeltaTime, {cpp});");
        Builtin::new("Unreal", Cpp, call, Difference::DependsOnFrameRate)
    };
    match quantity {
        Quantity::Position => vec![bevy("position"), unreal("Position", "FInterpTo")],
        Quantity::Degrees => {
            let share = format!("1f - Mathf.Exp(-{csharp} * Time.deltaTime)");
            let call = format!("angle = Mathf.LerpAngle(angle, target, {share});");
            vec![same("Unity", CSharp, call), unreal("Rotation", "RInterpTo")]
        }
        Quantity::Radians => {
            let share = format!("1.0 - exp(-{gdscript} * delta)");
            let call = format!("rotation = lerp_angle(rotation, target, {share})");
            vec![same("Godot", GdScript, call), bevy("transform.rotation")]
        }
    }
}

fn smooth_damp(follower: &Follower, quantity: Quantity, difference: Difference) -> Option<Builtin> {
    let (value, function) = match quantity {
        Quantity::Position => ("position", "SmoothDamp"),
        Quantity::Degrees => ("angle", "SmoothDampAngle"),
        Quantity::Radians => return None,
    };
    let tuning = [Some(follower.facts().lag_seconds), follower.max_speed()]
        .into_iter()
        .flatten();
    let tuning = Vec::from_iter(tuning.map(|it| number(Language::CSharp, it))).join(", ");
    let call = format!("{value} = Mathf.{function}({value}, target, ref velocity, {tuning});");
    Some(Builtin::new("Unity", Language::CSharp, call, difference))
}

fn spring_damper(rates: Rates) -> Builtin {
    let natural = rates.stiffness.sqrt();
    let [hertz, ratio] =
        [natural / TAU, rates.lag_seconds() * natural / 2.0].map(|it| number(Language::Cpp, it));
    // It takes the target's own velocity, the undamped frequency in hertz, and the damping ratio.
    // The first four arguments must have one type, so the 0 is made from the velocity.
    let call = format!(
        "FMath::SpringDamper(Position, Velocity, Target, Velocity * 0, DeltaTime, {hertz}, {ratio});"
    );
    Builtin::new("Unreal", Language::Cpp, call, Difference::Approximate)
}
