//! Many curves in one file.

use kankyu_snippets::{Language, NameOrder, Options, Style, ease_library, library, snippet};

use crate::curves::is_on_a_gpu;
use crate::runners::{Call, run};
use crate::support::{assert_near, curve, defaults};

/// Curves, and their names in the enum in Pascal case and in capitals.
const PICKS: [[&str; 3]; 2] = [
    [
        "back-out(overshoot=3)",
        "OutBackOvershoot3",
        "OUT_BACK_OVERSHOOT_3",
    ],
    ["ease", "CssEase", "CSS_EASE"],
];

fn evaluation(language: Language, [_, pascal, capitals]: [&str; 3]) -> String {
    match language {
        Language::Rust => format!("evaluate(Ease::{pascal}, t)"),
        Language::CSharp => format!("Game.Easings.Evaluate(Game.Easings.Ease.{pascal}, t)"),
        Language::Cpp => format!("Game::evaluate(Game::Ease::{pascal}, t)"),
        Language::GdScript => format!("ease_evaluate(Ease.{capitals}, t)"),
        Language::Glsl => format!("easeEvaluate(EASE_{capitals}, t)"),
        Language::Hlsl => format!("EaseEvaluate(EASE_{capitals}, t)"),
        Language::Wgsl => format!("ease_evaluate(EASE_{capitals}, t)"),
        _ => format!("evaluate(Ease.{pascal}, t)"),
    }
}

#[test]
fn the_download_with_its_enum_compiles_and_runs() {
    let curves = [defaults(), PICKS.map(|pick| curve(pick[0])).into()].concat();
    for (index, &language) in Language::ALL.iter().enumerate() {
        let mut options = Options::new(language);
        (options.order, options.style) = (NameOrder::EaseFirst, Style::ALL[index % 2]);
        options.namespace = "Game".parse().ok();
        let whole = ease_library(&curves, &options);
        let values = PICKS.map(|pick| evaluation(language, pick));
        // A Lua library ends by returning its functions, so more code goes before that.
        let functions = whole.split("\nreturn {").next().unwrap();
        let (mut code, mut calls) = (functions.to_string(), Vec::new());
        for (index, value) in values.into_iter().enumerate() {
            let call = Call::wrapping(language, &code, &format!("go{index}"), &value, &[0.375]);
            code.clone_from(&call.code);
            calls.push(call);
        }
        calls
            .iter_mut()
            .for_each(|call| call.code.clone_from(&code));
        let texts = PICKS.iter().map(|pick| pick[0]);
        let tolerance = if is_on_a_gpu(language) { 2e-5 } else { 1e-6 };
        for (values, text) in run("enum", &options, &calls).iter().zip(texts) {
            let what = format!("{text} in {}", language.title());
            assert_near(values[0], curve(text).value(0.375), tolerance, what);
        }
    }
}

/// Only these differ in more than the enum: C# has a function `Ease`, and Lua returns a table.
#[test]
fn the_download_without_an_enum_compiles_and_runs() {
    for options in [Language::CSharp, Language::Lua].map(Options::new) {
        let call = Call {
            code: library(&kankyu::catalogue(), &options),
            ..Call::of(snippet(&curve("bounce-in"), &options), &[0.5])
        };
        assert_eq!(run("library", &options, &[call]), [[0.234375]]);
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
