use super::keyframes::{Keyframe, keyframes};
use super::trajectory::Trajectory;
use crate::languages::Language;
use crate::options::Options;
use crate::scope::Scope;
use crate::snippet::{Approximation, Snippet};

/// A Unity `AnimationCurve` within `tolerance`, a share of the travel. A curve's runs from 0 to 1;
/// a chain's is in seconds and units. A keyed curve has its own keys, weights and holds. Of
/// `options` it uses the name, the class and the namespace.
pub fn animation_curve(motion: &Trajectory, tolerance: f64, options: &Options) -> Snippet {
    let speller = Options::new(Language::CSharp).speller();
    let length = if motion.curve.is_some() {
        1.0
    } else {
        motion.seconds
    };
    let (keys, approximation) = keyframes(motion, tolerance, length, true);
    let number = |number: f64| match number {
        f64::INFINITY => "float.PositiveInfinity".into(),
        f64::NEG_INFINITY => "float.NegativeInfinity".into(),
        _ => speller.number(number),
    };
    let key = |key: &Keyframe| {
        let numbers = [key.time, key.value].into_iter().chain(key.slopes);
        let numbers = numbers.chain(key.weights.into_iter().flatten());
        let numbers: Vec<String> = numbers.map(number).collect();
        format!("new Keyframe({})", numbers.join(", "))
    };
    let keys: Vec<String> = keys.iter().map(key).collect();
    let scope = Scope::of(speller.syntax, options);
    let name = scope.function(&(motion.stem(options) + "_curve"));
    let ((open, close), indent) = (scope.brackets(), "    ".repeat(scope.depth()));
    let code = format!(
        "using UnityEngine;\n\n{open}{indent}// {}\n{indent}public static readonly AnimationCurve {name} = new AnimationCurve(\n{indent}    {});\n{close}",
        Approximation::claim_of(approximation.as_ref()),
        keys.join(&format!(",\n{indent}    "))
    );
    Snippet {
        approximation,
        ..Snippet::exact(code, scope.qualify(&name) + ".Evaluate")
    }
}
