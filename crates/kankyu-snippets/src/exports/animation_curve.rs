//! A playback as Unity's `AnimationCurve`.

use kankyu::Loop;
use kankyu::keys::Key;

use super::keyframes::{Keys, keyframes, meaning};
use super::playback::Playback;
use crate::languages::Language;
use crate::options::Options;
use crate::print::Scope;
use crate::snippet::{Approximation, Snippet};
use crate::unsupported::Unsupported;

fn keyframe(key: &Key) -> String {
    let expr_printer = Options::new(Language::CSharp).expr_printer();
    let number = |number: f64| match number {
        f64::INFINITY => "float.PositiveInfinity".into(),
        _ => expr_printer.number(number),
    };
    let weights = Some([key.in_weight, key.out_weight]).filter(|it| *it != [Key::UNWEIGHTED; 2]);
    let numbers = [key.time, key.value, key.in_slope, key.out_slope].into_iter();
    let numbers = Vec::from_iter(numbers.chain(weights.into_iter().flatten()).map(number));
    format!("new Keyframe({})", numbers.join(", "))
}

/// A curve for each channel, within the tolerance in `options`. Of those it also uses the name,
/// the class and the namespace.
pub(crate) fn animation_curve(
    playback: &Playback,
    options: &Options,
) -> Result<Snippet, Unsupported> {
    let (timing, base_name) = (playback.timing, playback.trajectory().base_name(options));
    let scope = Scope::of(Language::CSharp.syntax(), options);
    let indent = "    ".repeat(scope.depth());
    // Before its first key a curve has that key's value, which is the wait.
    let wrap = match (timing.rounds(), timing.looping) {
        (Some(_), _) => String::new(),
        (None, Loop::Yoyo) => format!("\n{indent}{{ postWrapMode = WrapMode.PingPong }}"),
        (None, _) => format!("\n{indent}{{ postWrapMode = WrapMode.Loop }}"),
    };
    let name = |base_name: &str| scope.function(&format!("{base_name}_curve"));
    let (mut fields, mut approximations) = (Vec::new(), Vec::new());
    for channel in &playback.channels {
        let found = keyframes(channel, timing, Keys::Weighted, options.tolerance())?;
        let keys = Vec::from_iter(found.keys.iter().map(keyframe));
        fields.push(format!(
            "{indent}/// <summary>{} {}</summary>
{indent}public static readonly AnimationCurve {} = new AnimationCurve(
{indent}    {}){wrap};\n",
            meaning(channel),
            Approximation::claim_of(found.approximation.as_ref()),
            name(&channel.base_name(&base_name)),
            keys.join(&format!(",\n{indent}    "))
        ));
        approximations.push(found.approximation);
    }
    let (open, close) = scope.brackets();
    let code = format!("using UnityEngine;\n\n{open}{}{close}", fields.join("\n"));
    Ok(Snippet {
        approximation: Approximation::worst(approximations.into_iter()),
        ..Snippet::exact(code, scope.qualify(&name(&base_name)) + ".Evaluate")
    })
}
