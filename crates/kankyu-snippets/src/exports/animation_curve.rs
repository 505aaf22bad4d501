use kankyu::input::rounded;

use super::motion::{Motion, NEAR_A_BREAK};
use super::spans::{measured, to_grain};
use crate::languages::Language;
use crate::options::Options;
use crate::scope::Scope;
use crate::snippet::Snippet;

/// A Unity `AnimationCurve` within `tolerance`, a share of the travel. A curve's runs from 0 to 1;
/// a chain's is in seconds and units. Of `options` it uses the name, the class and the
/// namespace.
pub fn animation_curve(motion: &Motion, tolerance: f64, options: &Options) -> Snippet {
    let (spans, approximation) = measured(motion, tolerance, true);
    let speller = Options::new(Language::CSharp).speller();
    let length = if motion.curve.is_some() {
        1.0
    } else {
        motion.seconds
    };
    let tangent =
        |slope: f64| speller.number(rounded(to_grain(slope, 2e-6) * motion.travel / length, 6));
    let mut keys = Vec::new();
    let mut key = |t: f64, value: f64, arriving: String, leaving: String| {
        let [time, value] = [t * length, value * motion.travel].map(|n| speller.number(n));
        keys.push(format!(
            "new Keyframe({time}, {value}, {arriving}, {leaving})"
        ));
    };
    let (mut arriving, landing) = (0.0, spans[spans.len() - 1].values[1]);
    let last = Some(motion.share(1.0))
        .filter(|last| (last - landing).abs() > tolerance / 20.0)
        .unwrap_or(landing);
    for (index, span) in spans.iter().enumerate() {
        key(
            span.times[0],
            span.values[0],
            tangent(arriving),
            tangent(span.slopes[0]),
        );
        arriving = span.slopes[1];
        let next = spans.get(index + 1).map_or(last, |next| next.values[0]);
        if next != span.values[1] {
            // Two keys cannot share a time, and an infinite tangent holds until the next key.
            key(
                span.times[1] - NEAR_A_BREAK / 2.0,
                span.values[1],
                tangent(arriving),
                "float.PositiveInfinity".into(),
            );
        }
    }
    key(1.0, last, tangent(arriving), tangent(0.0));
    let scope = Scope::of(speller.syntax, options);
    let name = scope.function(&(motion.stem(options) + "_curve"));
    let ((open, close), indent) = (scope.brackets(), "    ".repeat(scope.depth()));
    let code = format!(
        "using UnityEngine;\n\n{open}{indent}// {}\n{indent}public static readonly AnimationCurve {name} = new AnimationCurve(\n{indent}    {});\n{close}",
        approximation.claim(),
        keys.join(&format!(",\n{indent}    "))
    );
    Snippet {
        approximation: Some(approximation),
        ..Snippet::exact(code, scope.qualify(&name) + ".Evaluate")
    }
}
