use kankyu::input::rounded;
use kankyu::{Curve, ParameterKind};

use super::Host;
use crate::options::Options;
use crate::snippet::Approximation;

/// cocos2d-x has no action for it.
pub(super) const COCOS_LINEAR: &str = "tweenfunc::linear";

/// An engine's own call, and how what it plays differs from the motion.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Call {
    /// The code.
    pub code: String,
    /// Empty if it plays the same motion.
    pub differences: Vec<Difference>,
    /// What it plays, where that is another curve and is known.
    pub approximation: Option<Approximation>,
}

/// One way in which an engine's call differs from the motion that it stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Difference {
    /// The call cannot hold the delay or the loop. The engine's example has them.
    NoTiming,
    /// It swings another number of times.
    #[non_exhaustive]
    Swings {
        /// How many times the engine's swings.
        count: u32,
    },
    /// Its swings shrink by equal steps, whatever the decay.
    ShrinksEvenly,
    /// Each swing takes longer than the last.
    SlowsDown,
    /// It turns at corners, where the motion is smooth.
    Corners,
    /// It takes other directions at each play, so no seed repeats it.
    Random,
}

/// The [`call`] with the timing in `options`.
pub fn timed_call(curve: &Curve, seconds: f64, options: &Options) -> Option<Call> {
    let (code, host) = (call(curve, seconds)?, Host::of(curve.engine()?)?);
    let words = options.timing_words();
    let falls_back = host.fallback_for.iter().any(|word| words.contains(word));
    let timing = host.fill("{timing}", &[], (&words, seconds), options);
    let is_lost = options.is_timed() && (falls_back || timing.is_empty());
    Some(Call {
        code: match timing.chars().next().filter(|_| !is_lost) {
            None => code,
            Some('.') => code + &timing.replace('\n', ""),
            Some(_) => format!("{timing}\n{code}"),
        },
        differences: Vec::from_iter(is_lost.then_some(Difference::NoTiming)),
        approximation: None,
    })
}

/// The code that picks this built-in in its engine, for a tween of `seconds`. `None` if the curve
/// is no engine's.
pub fn call(curve: &Curve, seconds: f64) -> Option<String> {
    let (engine, name) = (curve.engine()?, curve.engine_name()?);
    let speller = Options::new(Host::of(engine)?.language).speller();
    let (mut all, mut tuned) = (Vec::new(), Vec::new());
    for (parameter, value) in curve.parameters() {
        let scale = if parameter.in_seconds { seconds } else { 1.0 };
        all.push(match parameter.kind {
            ParameterKind::Number => speller.number(rounded(value * scale, 9)),
            _ => parameter.print(value),
        });
        if value != parameter.default {
            tuned.push((parameter.name, all[all.len() - 1].clone()));
        }
    }
    let each = |spell: fn(&str, &str) -> String| -> String {
        tuned
            .iter()
            .map(|(name, value)| spell(name, value))
            .collect()
    };
    let list = all.join(", ");
    let rest = if all.is_empty() {
        String::new()
    } else {
        format!(", {list}")
    };
    Some(match (engine.key(), name.as_str()) {
        (_, COCOS_LINEAR) => "// An action is linear as it is, so it needs no ease.".into(),
        (_, "EaseBezierAction") => {
            format!("auto eased = {name}::create(move);\neased->setBezierParamer({list});")
        }
        ("cocos2d-x", _) => format!("auto eased = {name}::create(move{rest});"),
        ("dotween", _) if tuned.is_empty() => format!(".SetEase({name})"),
        ("dotween", _) => format!(".SetEase({name}{rest})"),
        ("leantween", _) => {
            format!(".setEase({name})")
                + &each(|name, value| {
                    format!(
                        ".set{}{}({value})",
                        name[..1].to_ascii_uppercase(),
                        &name[1..]
                    )
                })
        }
        ("godot", "ease") => format!(".set_custom_interpolator(func(t): return ease(t{rest}))"),
        ("godot", _) => format!(
            ".set_trans(Tween.{})",
            name.replace('/', ").set_ease(Tween.")
        ),
        ("bevy", _) if !all.is_empty() => format!("{name}({})", all.join(", JumpAt::")),
        ("raylib", _) => format!("{name}(time, start, goal - start, duration)"),
        ("gsap", _) if tuned.is_empty() && name != "steps" => format!("ease: \"{name}\""),
        ("gsap", _) => format!("ease: \"{name}({list})\""),
        ("d3-ease", _) => format!("d3.{name}") + &each(|name, value| format!(".{name}({value})")),
        // The tutorial's functions are pasted and edited, so they have no one signature.
        _ if tuned.is_empty() => name,
        _ => format!(
            "{name} /*{} */",
            each(|name, value| format!(" {name}={value}"))
        ),
    })
}
