use std::sync::LazyLock;

use kankyu::{Curve, Facts};
use kankyu_snippets::{CSharpMaths, Language, Options, Precision, Style, snippet};

use crate::runners::native::CXX_FLAGS;
use crate::runners::shaders::hlsl_as_cpp;
use crate::runners::{Call, numbered, results, run, widths};
use crate::support::{
    assert_near, curve, defaults, extremes, ordinary, random_formula, times, variants,
};
use crate::workshop::Workshop;

/// Curves that other easing libraries have got wrong, and constants that upset linters.
fn awkward() -> Vec<Curve> {
    let mut random = fastrand::Rng::with_seed(22);
    [
        "spring(stiffness=100, damping=200)",
        "spring(damping=20.000001)",
        "spring(damping=19.999999, velocity=5)",
        "spring(damping=20.5, velocity=-5)",
        "cubic-bezier(0, 0, 0, 1)",
        "cubic-bezier(0, 1, 0, 1)",
        "cubic-bezier(0.3333333333333333, 0, 0.6666666666666666, 1.5)",
        "cubic-bezier(0.34, 1.56, 0.64, 1)",
        "cubic-bezier(0.87, 0, 0.13, 1)",
        "expo-out(exact-ends=true)",
        "elastic-out(peak=15%)",
        "back-out(overshoot=3.14)",
        "back-out(overshoot=1e-300)",
        "hermite(start=-1.414, end=0.318)",
        "linear(0 20%, 1 80%)",
        "keys(0 0 0 0, 1 0 0 0)",
        "keys(0 1 0 inf, 0.5 1 0 0, 1 1 0 0)",
        "keys(0 0 0 0 1 1, 0.5 0 0 -1 0 0, 1 -1 1 0 1 1)",
        "shake(swings=1, decay=0, seed=0)",
        "linear(0, 0.5 40% 60%, 0.8 60%, 1)",
    ]
    .into_iter()
    .chain(KEYED)
    .chain(FORMULAS)
    .map(curve)
    .chain(std::iter::repeat_with(|| random_formula(&mut random)).take(6))
    .collect()
}

/// Names that languages reserve, negative bases, literals before a call, choices inside
/// expressions, and parts that only one branch needs or that nothing does.
const FORMULAS: [&str; 6] = [
    "formula",
    "formula(float = 3; step = t - 1; self = step * step; gl_fn = 0.5; idle = 1; 1 + pow(step, float) * gl_fn - self / 2)",
    "formula(n = 2; pow(t - 0.7, n) - pow(t - 0.6, 7) + pow(-1, floor(2.5 * t)) * pow(2 * t - 1, 3) / 4)",
    "formula(k = t < 0.3 and t != 0.125 or t > 0.9 ? 1 : 0; (pow(10, t) * sqrt(k) - pow(pow(2, t), 2)) / 9 + -((t + 1) * (t + 1)) / 4)",
    "formula(rise = 2; u = 1 - t; v = t * t; t == 0 ? 0 : rise == 1 ? t : t < 0.5 ? rise * v : 1 - u * (t > 0.7 ? u : log(1 + u)))",
    "formula(low = 0.2; clamp(tan(t) - acos(t) / 4, low, 1) + atan(t) * asin(t / 2) - tanh(2) * min(0.5, t))",
];

/// Plain keys, weights, holds from either side, an offset, and free ends.
pub const KEYED: [&str; 5] = [
    "keys(0 0 0 3, 0.4 1.2 0 0, 1 1 0 0)",
    "keys(0 0 0 2 0.5 0.6, 0.45 1.1 0 -1 0.2 0.1, 1 1 0 0)",
    "keys(0 0 0 inf, 0.3 0.5 2 1, 0.7 0.8 0 5, 1 1 -inf 0)",
    "keys(0 0 0 6, 0.3 -1 0 0, 1 0 0 0)",
    "keys(0 0.25 0 0, 1 -1.5 -2 0)",
];

pub fn inputs() -> Vec<f64> {
    let edges = [-0.001, 1.001, -50.0, 50.0, 0.001, 0.499, 0.501, 0.999];
    times(64)
        .chain(edges)
        .map(|t| f64::from(t as f32))
        .collect()
}

/// How far a snippet is from the curve at `t`, forgiving a jump or a vertical tangent that comes
/// `slack` early or late.
pub fn gap(curve: &Curve, t: f64, actual: f64, slack: f64) -> f64 {
    let near = [t - slack, t, t + slack].map(|t| curve.value(t));
    let (low, high) = (
        near[0].min(near[1]).min(near[2]),
        near[0].max(near[1]).max(near[2]),
    );
    assert!(actual.is_finite(), "{curve} at {t} gives {actual}");
    (low - actual).max(actual - high).max(0.0)
}

/// Shading languages promise sines to only 2^-11, and Chromium's software GPU uses that room.
pub fn is_on_a_gpu(language: Language) -> bool {
    matches!(language, Language::Glsl | Language::Hlsl | Language::Wgsl)
}

/// A curve in one style.
struct Case {
    curve: Curve,
    style: Style,
    extreme: bool,
    /// What its errors are measured against.
    size: f64,
}

static CASES: LazyLock<Vec<Case>> = LazyLock::new(cases);

/// Every curve in the tuned style. In the adjustable one, tunings of a curve differ only in their
/// default arguments, so a third of the seeded and the extreme ones are enough.
fn cases() -> Vec<Case> {
    let mut adjustable = Options::default();
    adjustable.style = Style::Adjustable;
    let mut cases = Vec::new();
    for (curves, extreme, stride) in [
        ([defaults(), awkward(), variants(7, 1)].concat(), false, 1),
        (ordinary(7, 3), false, 3),
        (extremes(), true, 3),
    ] {
        for (index, curve) in curves.iter().enumerate() {
            let size = |facts: Facts| 1.0 + facts.overshoot + facts.undershoot;
            let size = if extreme { size(curve.facts()) } else { 1.0 };
            let both = index % stride == 0
                && snippet(curve, &adjustable) != snippet(curve, &Options::default());
            let styles = Style::ALL.iter().take(if both { 2 } else { 1 });
            cases.extend(styles.map(|&style| Case {
                curve: curve.clone(),
                style,
                extreme,
                size,
            }));
        }
    }
    cases
}

/// The error that a case is allowed, and how early or late its jumps may come.
fn allowance(case: &Case, precision: Precision, on_a_gpu: bool) -> (f64, f64) {
    match (precision, case.extreme) {
        (Precision::Double, _) => (1e-9, 1e-15),
        (Precision::Single, true) if on_a_gpu => (5e-3, 3e-7),
        (Precision::Single, true) => (1e-3, 3e-7),
        _ if on_a_gpu => (1e-3, 3e-7),
        _ if case.curve.family() == "steps" => (2e-5, 3e-7),
        _ => (2e-5, 0.0),
    }
}

/// Has `run` evaluate the snippet of every case, and compares the results with the core's.
fn check(title: &str, options: &Options, on_a_gpu: bool, run: &dyn Fn(&[Call]) -> Vec<Vec<f64>>) {
    // That GPU takes the logarithm of 0 as -127, which shows in a very flat power of 0.
    let flat = |curve: &Curve| {
        curve
            .get("exponent")
            .or(curve.get("rate"))
            .is_some_and(|power| !(0.1..=10.0).contains(&power))
    };
    let mut cases: Vec<&Case> = CASES.iter().collect();
    cases.retain(|case| !(on_a_gpu && flat(&case.curve)));
    // Other maths only renames functions, all of which the usual cases call.
    cases.retain(|case| !(options.maths.is_some() && case.extreme));
    let call = |(index, case): (usize, &&Case)| {
        let mut options = numbered(options, "curve", index);
        options.style = case.style;
        Call::of(snippet(&case.curve, &options), &inputs())
    };
    let calls: Vec<Call> = cases.iter().enumerate().map(call).collect();
    let (mut worst, mut failures) = (0.0_f64, Vec::new());
    for (case, values) in cases.iter().zip(run(&calls)) {
        let Case { curve, style, .. } = case;
        let (tolerance, slack) = allowance(case, options.precision, on_a_gpu);
        for (t, actual) in inputs().into_iter().zip(values) {
            let gap = gap(curve, t, actual, slack) / case.size;
            if gap > tolerance {
                let expected = curve.value(t);
                failures.push(format!(
                    "{curve}, {style:?}, at {t}: expected {expected}, got {actual}"
                ));
                break;
            }
            worst = worst.max(gap);
        }
    }
    let (count, precision) = (cases.len(), options.precision);
    assert!(failures.is_empty(), "{title} {precision:?}: {failures:#?}");
    println!("{title} {precision:?}: {count} snippets, largest error {worst:.1e}");
}

fn agrees_with_the_core(language: Language) {
    for options in widths(language) {
        let run = |calls: &[Call]| run("curves", &options, calls);
        check(language.title(), &options, is_on_a_gpu(language), &run);
    }
}

#[test]
fn csharp_with_mathf_or_current_maths_agrees_with_the_core() {
    let [mut single, mut double] = widths(Language::CSharp).try_into().unwrap();
    let mut unity = single.clone();
    unity.maths = Some(CSharpMaths::Unity);
    (single.maths, double.maths) = (Some(CSharpMaths::DotNet), Some(CSharpMaths::DotNet));
    for (title, options) in [("Mathf", unity), ("dotnet", single), ("dotnet", double)] {
        check(title, &options, false, &|calls| run(title, &options, calls));
    }
}

#[test]
fn hlsl_agrees_closely_where_the_maths_is_exact() {
    let shop = Workshop::new("hlsl-as-cpp");
    let run = |calls: &[Call]| results(calls, &hlsl_as_cpp(&shop, calls));
    check("HLSL as C++", &Options::new(Language::Hlsl), false, &run);
}

macro_rules! agreement {
    ($($test:ident: $language:ident,)*) => {$(
        #[test]
        fn $test() {
            agrees_with_the_core(Language::$language);
        }
    )*};
}

agreement! {
    rust_agrees_with_the_core: Rust,
    csharp_agrees_with_the_core: CSharp,
    cpp_agrees_with_the_core: Cpp,
    typescript_agrees_with_the_core: TypeScript,
    gdscript_agrees_with_the_core: GdScript,
    lua_agrees_with_the_core: Lua,
    glsl_agrees_with_the_core: Glsl,
    hlsl_agrees_with_the_core: Hlsl,
    wgsl_agrees_with_the_core: Wgsl,
}

#[test]
fn a_vertical_tangent_in_mid_bezier_is_within_half_a_percent() {
    let (curve, options) = (curve("cubic-bezier(1, 0, 0, 1)"), Options::default());
    let near: Vec<f64> = (-200..=200)
        .map(|step| f64::from(0.5 + step as f32 * 3e-8))
        .collect();
    let values = run(
        "vertical",
        &options,
        &[Call::of(snippet(&curve, &options), &near)],
    );
    for (&t, &actual) in near.iter().zip(&values[0]) {
        assert_near(actual, curve.value(t), 5e-3, t);
    }
}

#[test]
fn snippets_give_known_values_under_their_own_names() {
    let overdamped = curve("spring(stiffness=100, damping=200)");
    let second = 1.0 / overdamped.natural_seconds().unwrap();
    let known = [
        (curve("circ-in"), 1.001, 1.0),
        (curve("circ-out"), -0.001, 0.0),
        (curve("cubic-in-out"), 0.75, 0.9375),
        (curve("quart-out"), 0.5, 0.9375),
        (curve("bounce-in-out"), 0.499, 0.499985),
        (curve("cubic-bezier(0, 1, 0, 1)"), 0.001, 0.271),
        (curve("steps(4, jump-start)"), 0.25, 0.5),
        (overdamped, second, 0.392705),
    ];
    // One adjustable function, called with other arguments than its own.
    let retuned = [
        ("spring", "100.0, 20.0, 1.0, 0.0, 1.0", 0.1, 0.264241),
        ("spring", "200.0, 40.0, 2.0, 5.0, 1.0", 0.1, 0.448181),
        ("spring", "100.0, 200.0, 1.0, 0.0, 2.0", 0.5, 0.392705),
        ("spring", "300.0, 30.0, 3.0, 0.0, 1.0", 0.5, 1.074591),
        ("ease", "0.0, 1.0, 0.0, 1.0", 0.001, 0.271),
        ("back-in-out", "0.0", 0.75, 0.9375),
        ("bounce-in", "1, 0.5", 0.25, 0.25),
    ];
    for &language in Language::ALL {
        let mut options = Options::new(language);
        let tuned = |case: &(Curve, f64, f64)| Call::of(snippet(&case.0, &options), &[case.1]);
        let mut calls: Vec<Call> = known.iter().map(tuned).collect();
        options.style = Style::Adjustable;
        for (index, (text, arguments, t, _)) in retuned.iter().enumerate() {
            let own = snippet(&curve(text), &numbered(&options, "free", index));
            let (function, suffix) = match language {
                Language::Rust | Language::Wgsl => (own.entry + "_with", ""),
                Language::Glsl => (own.entry + "With", ""),
                Language::CSharp | Language::Cpp => (own.entry, "f"),
                _ => (own.entry, ""),
            };
            let literal = |number: &str| match number.contains('.') {
                true => format!(", {number}{suffix}"),
                false => format!(", {number}"),
            };
            let arguments: String = arguments.split(", ").map(literal).collect();
            let (name, value) = (format!("go{index}"), format!("{function}(t{arguments})"));
            calls.push(Call::wrapping(language, &own.code, &name, &value, &[*t]));
        }
        let expected = known.iter().map(|case| case.2);
        let expected = expected.chain(retuned.map(|case| case.3));
        let results = run("known", &options, &calls);
        for (index, (expected, call)) in expected.zip(&calls).enumerate() {
            let tolerance = match is_on_a_gpu(language) {
                true if index >= known.len() => 1e-3,
                true => 2e-5,
                false => 2e-6,
            };
            assert_near(results[index][0], expected, tolerance, &call.code);
        }
    }
}

#[test]
fn each_cpp_snippet_compiles_alone_after_the_macros_of_windows_h() {
    let shop = Workshop::new("alone");
    let mut seen = Vec::new();
    for curve in defaults() {
        if !seen.contains(&curve.family()) {
            seen.push(curve.family());
            let code = snippet(&curve, &Options::new(Language::Cpp)).code;
            let macros = "#undef M_PI\n#define min(a, b) broken\n#define max(a, b) broken\n#define near\n#define far\nnamespace easing {";
            shop.write(
                &format!("{}.cpp", curve.family()),
                &code.replacen("namespace easing {", macros, 1),
            );
        }
    }
    shop.run(&format!("g++ {CXX_FLAGS} -fsyntax-only *.cpp"));
}
