use kankyu::input::rounded;
use kankyu::{Curve, ParameterKind};

use super::Host;
use crate::options::Options;

/// cocos2d-x has no action for it.
pub(super) const COCOS_LINEAR: &str = "tweenfunc::linear";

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
