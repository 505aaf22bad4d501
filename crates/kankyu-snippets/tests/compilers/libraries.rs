//! Many curves in one file.

use kankyu::Curve;
use kankyu_snippets::{Language, NameOrder, Options, Style, ease_library, library, snippet, usage};

use crate::curves::is_on_a_gpu;
use crate::runners::{Call, run};
use crate::support::{assert_near, curve, defaults};

/// A Lua library ends by returning its functions, so more code goes before that.
fn without_exports(library: &str) -> &str {
    library.split("\nreturn {").next().unwrap()
}

#[test]
fn the_download_and_the_usage_example_compile_and_run() {
    let (entries, back) = (kankyu::catalogue(), curve("back-out"));
    for &language in Language::ALL {
        let options = Options::new(language);
        let (whole, example) = (library(&entries, &options), usage(&back, 2.0, &options));
        let calls = match language {
            Language::Lua => vec![Call {
                code: whole.clone(),
                ..Call::of(snippet(&back, &options), &[0.5])
            }],
            _ => Vec::new(),
        };
        let code = [without_exports(&whole), &example.code].join("\n");
        let value = match language {
            Language::CSharp | Language::Cpp => format!("{}(0, 1, 2 * t)", example.entry),
            _ => format!("{}(0.0, 1.0, 2.0 * t)", example.entry),
        };
        let example = Call::wrapping(language, &code, "go", &value, &[0.5]);
        for values in run("library", &options, &[calls, vec![example]].concat()) {
            assert_near(values[0], 1.0876975, 1e-6, language.title());
        }
    }
}

#[test]
fn evaluate_gives_each_curve_of_the_enum() {
    let tuned = ["back-out(overshoot=3)", "cubic-bezier(0, 1, 0, 1)", "ease"].map(curve);
    let curves: Vec<Curve> = [&defaults()[..], &tuned].concat();
    let picks = [
        (
            "OutBackOvershoot3",
            "OUT_BACK_OVERSHOOT_3",
            "back-out(overshoot=3)",
        ),
        ("CssEase", "CSS_EASE", "ease"),
        (
            "SpringWobbly",
            "SPRING_WOBBLY",
            "spring(stiffness=180, damping=7)",
        ),
    ];
    for (index, &language) in Language::ALL.iter().enumerate() {
        let mut options = Options::new(language);
        (options.order, options.style) = (NameOrder::EaseFirst, Style::ALL[index % 2]);
        options.namespace = "Game".parse().ok();
        let mut code = without_exports(&ease_library(&curves, &options)).to_string();
        let mut calls = Vec::new();
        for (index, (pascal, capitals, _)) in picks.iter().enumerate() {
            let value = match language {
                Language::Rust => format!("evaluate(Ease::{pascal}, t)"),
                Language::CSharp => format!("Game.Easing.Evaluate(Game.Easing.Ease.{pascal}, t)"),
                Language::Cpp => format!("Game::evaluate(Game::Ease::{pascal}, t)"),
                Language::GdScript => format!("ease_evaluate(Ease.{capitals}, t)"),
                Language::Glsl => format!("easeEvaluate(EASE_{capitals}, t)"),
                Language::Hlsl => format!("EaseEvaluate(EASE_{capitals}, t)"),
                Language::Wgsl => format!("ease_evaluate(EASE_{capitals}, t)"),
                _ => format!("evaluate(Ease.{pascal}, t)"),
            };
            let call = Call::wrapping(language, &code, &format!("go{index}"), &value, &[0.375]);
            code.clone_from(&call.code);
            calls.push(call);
        }
        calls
            .iter_mut()
            .for_each(|call| call.code.clone_from(&code));
        let tolerance = if is_on_a_gpu(language) { 1e-3 } else { 2e-5 };
        for (values, (name, _, text)) in run("enum", &options, &calls).iter().zip(picks) {
            let what = format!("{name} in {}", language.title());
            assert_near(values[0], curve(text).value(0.375), tolerance, what);
        }
    }
}

#[test]
fn another_class_name_keeps_clear_of_a_namespace_called_easing() {
    let mut options = Options::new(Language::CSharp);
    let calls = ["Easings", "Ease", "QuadOut"].map(|class| {
        options.class = class.parse().ok();
        Call {
            code: ease_library(&[curve("quad-out"), curve("ease")], &options)
                + &format!("namespace Easing {{ class Beside{class} {{ }} }}"),
            ..Call::of(snippet(&curve("quad-out"), &options), &[0.5])
        }
    });
    assert_eq!(run("classes", &options, &calls), [[0.75]; 3]);
}
